// Homework in one browser that several students share.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {RIVER, crossRiver, start, written} from './river.js';
import {linkTo, visit} from './setup.js';
import {LAPTOP, OUTPUT, PHONE, desktop} from './visitor.js';

async function handIn(visitor, file) {
  await visitor.press('hand_in');
  const download = await visitor.download(() => visitor.press('Hand in'));
  await visitor.press('OK');
  fs.mkdirSync(path.dirname(file), {recursive: true});
  fs.renameSync(download, file);
}

test('three students share a tab, and are marked after the lesson is edited', async () => {
  const teacher = await visit(linkTo(written(RIVER)), {...LAPTOP, permissions: ['clipboard-read', 'clipboard-write']});
  await teacher.choose('Assignments', 'link');
  await teacher.look('laptop-sharing');
  const lesson = await teacher.download(() => teacher.press('copy_link'));
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const folder = path.join(OUTPUT, 'river');
  fs.rmSync(folder, {recursive: true, force: true});
  const student = await visit(link);
  for (const [turn, name] of ['Ada', 'Sam', 'Sam'].entries()) {
    await start(student, name);
    if (turn === 2)
      await student.press('start_afresh');
    assert.equal((await student.find('answer0')).text, '');
    await crossRiver(student, turn === 2 ? 0.5 : 1);
    await student.look(`homework-student-${turn}`);
    await handIn(student, path.join(folder, `student ${turn}`, 'work.handin'));
    if (turn === 0) {
      await student.reload();
      assert.deepEqual(await student.all('answer0'), []);
      await student.look('homework-who');
    }
    await student.press(turn === 0 ? 'someone_else' : 'not_you');
  }

  const edited = JSON.parse(fs.readFileSync(lesson, 'utf8'));
  edited.title = 'Week 2';
  edited.slides.reverse()[1].choices = [{text: 'Perhaps', right: true}];
  const {pupils} = JSON.parse(desktop('mark', written(edited), folder, '--json'));
  assert.deepEqual(pupils.map(({name, total, out_of}) => [name, total, out_of]), [['Ada', 2, 3], ['Sam', 2, 3], ['Sam', 1, 3]]);

  await teacher.choose('Assignments', 'mark');
  await teacher.upload(folder, () => teacher.press('add_hand_ins'));
  await teacher.find('marks');
  await teacher.look('laptop-marks-of-three');
});

test('an older tab takes in newer work, and never overwrites it', async () => {
  const link = linkTo(written(RIVER), '--homework');
  const older = await visit(link);
  await start(older, 'Ada');
  await older.page.waitForTimeout(700);
  const newer = await visit(link, LAPTOP, older.context);
  await start(newer, 'Ada');
  await newer.press('continue0');
  await crossRiver(newer);
  const answer = (await newer.find('answer0')).text;
  await newer.page.close({runBeforeUnload: true});

  await older.page.bringToFront();
  await older.choose('option:B', 'onwards');
  await older.retype('answer0', '3 s');
  await older.page.close({runBeforeUnload: true});
  const last = await visit(link, LAPTOP, older.context);
  await start(last, 'Ada');
  await last.press('continue0');
  assert.equal((await last.find('answer0')).text, '3 s');
  await last.press('back');
  assert.deepEqual([(await last.find('answer0')).text, (await last.find('verdict0')).text], [answer, 'Correct.']);
});

test('a homework that was closed comes back by its link, and by a reload', async () => {
  const link = linkTo(written(RIVER), '--homework');
  const visitor = await visit(link);
  const close = async () => {
    await visitor.page.locator('.qt-window .title-bar .image-button:visible').last().click();
    await visitor.find('export');
  };
  await close();
  await visitor.page.goto(link);
  await visitor.find('name');
  await close();
  await visitor.reload();
  await visitor.find('name');
});

test('a student is not asked to recover a lesson', async () => {
  const bystander = await visit();
  const teacher = await visit(linkTo(written(RIVER)), LAPTOP, bystander.context);
  await teacher.press('pin');
  await teacher.page.close({runBeforeUnload: true});
  await bystander.page.waitForTimeout(1100);
  const student = await visit(linkTo(written(RIVER), '--homework'), LAPTOP, bystander.context);
  await student.find('name');
  await (await visit(undefined, LAPTOP, bystander.context)).find('Recover');
});

test('Start takes a name that a keyboard is still composing', async () => {
  const visitor = await visit(linkTo(written(RIVER), '--homework'), PHONE);
  await visitor.press('name');
  await visitor.devtools.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', key: 'Unidentified', windowsVirtualKeyCode: 229});
  await visitor.devtools.send('Input.imeSetComposition', {text: 'Ada', selectionStart: 3, selectionEnd: 3});
  await visitor.press('start');
  await visitor.find('Ada');
  await visitor.find('answer0');
});
