title: Homework 1
problems: {relu: 10}
due: 2026-03-06
late: {percent: 10}
