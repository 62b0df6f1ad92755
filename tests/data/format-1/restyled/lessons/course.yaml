title: A restyled course
summary: Every setting is given.
author: A teacher
ages: 11–14
minutes: 45
lang: en
paper: letter
rule: B3/S23
theme: colour
text-size: small
name-line: true
self-check: true
