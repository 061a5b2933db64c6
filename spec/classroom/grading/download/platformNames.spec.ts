import { senderOf } from '../../../../src/classroom/grading/download/platformNames';

const uuid = '3f2b8c1e-77aa-4c1d-9e0f-5a6b7c8d9e0f';

test.each([
  ['studentone_4417_90312_work.zip', 'studentone', '4417', false],
  ['studentone_LATE_4417_90312_work-1.zip', 'studentone', '4417', true],
  [`studentone_4417_90312_work-${uuid}.zip`, 'studentone', '4417', false],
  ['studentone_4417_90312_My Work (1).zip', 'studentone', '4417', false],
  ['van_der_bergzoë_12_345_lab_1_2_b.zip', 'van_der_bergzoë', '12', false],
  ['student_1_LATE_4417_90312_work.zip', 'student_1', '4417', true],
  ['李明_88_901_作业.zip', '李明', '88', false],
  ['ada_7_90_LATE_8_91_work.zip', 'ada', '7', false],
  ['team_1_4417_90312_work.zip', 'team_1', '4417', false],
  ['ada_4417_90312_5_work.zip', 'ada', '4417', false],
  ['ada_4417_text.html', 'ada', '4417', false],
  ['ada_LATE_4417_link.html', 'ada', '4417', true],
  ['anon_x7Kq2_text.html', 'anon', 'x7Kq2', false],
  ['Default group__assignsubmission_file', 'Default group', '', undefined],
  ['anon_4417_90312_work.zip', 'anon', '4417', false],
  ['LATE_anon_x7Kq2_90312_work.zip', 'anon', 'x7Kq2', true],
  ['Zoë Adams_501_assignsubmission_file', 'Zoë Adams', '501', undefined],
  ['Zoë Adams_501_assignsubmission_file_', 'Zoë Adams', '501', undefined],
  ['A_B 2_501_assignsubmission_file_a_1_2_b.zip', 'A_B 2', '501', undefined],
  ['Zoë_501_assignsubmission_onlinetext_', 'Zoë', '501', undefined],
])('%s is from %s', (fileName, name, id, isLate) => {
  const sender = senderOf(fileName)!;
  expect([sender.name, sender.id, sender.isLate]).toEqual([name, id, isLate]);
});

test.each([
  'ada.zip',
  'Ada_1_2_work.zip',
  'ada_lab_1.zip',
  'ada_2026_11_30.zip',
  'ada_30_11_2026.zip',
  'ada_2026_03_work.zip',
])('%s is from no platform', (fileName) => {
  expect(senderOf(fileName)).toBeUndefined();
});
