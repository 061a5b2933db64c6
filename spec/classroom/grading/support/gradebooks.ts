export const canvas = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (70),Lab 1 (77),Lab 10 (78),Current Score
,,,,,Manual Posting,,,
    Points Possible,,,,,100.00,10.00,,(read only)
"Adams, Zoë",4417,s1,za1,A,80.00,,,80
"Brown, Bo",12,s2,bb,A,70.00,4.00,,70
"Ode, Ben",13,s3,bo,A,60.00,EX,,60
"Park, Di",14,s4,dp,B,,9.00,,
"Quy, Ed",15,s5,eq,B,,N/A,,
`;

export const moodle = `Identifier,"Full name","Email address",Status,Group,Grade,"Maximum grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 501","Zoë Adams",z@example.org,Submitted,Red_Team,,20.00,Yes,"Monday, 2 March 2026, 10:41 AM",-,
"Participant 502","Bo Brown",b@example.org,Submitted,Red_Team,5.00,20.00,Yes,-,-,Earlier words
"Participant 7","Cy Clark",c@example.org,No submission,Blue,,20.00,Yes,-,-,
`;
