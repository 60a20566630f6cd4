// Work that the browser stores: full disks, other tabs, and folders of hand-ins.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {test} from 'node:test';
import {setTimeout as pause} from 'node:timers/promises';
import {CLIFF, linkTo, newVisitor, site, visit} from './setup.js';
import {LAPTOP, OUTPUT, TABLET} from './visitor.js';

async function startHomework(visitor) {
  await visitor.press('name');
  await visitor.page.keyboard.type('Ada');
  await visitor.press('Start');
}

async function answer(visitor, text) {
  await visitor.press('answer0');
  await visitor.page.keyboard.type(text);
  await pause(700);
}

/** The text of every homework file in the database. */
const storedHomework = visitor => visitor.page.evaluate(async () => {
  const database = await outcomeOf(indexedDB.open('arcwise'));
  const files = await outcomeOf(database.transaction('files').objectStore('files').getAll());
  return files.filter(file => file.path.includes('/homework/')).map(file => new TextDecoder().decode(file.bytes)).join();
});

test('a full store is reported over the homework, and the work is stored once there is room', async () => {
  const visitor = await newVisitor();
  const origin = new URL(site.address).origin;
  site.extra.set('empty.html', '<p>');
  await visitor.page.goto(site.address + 'empty.html');
  await visitor.devtools.send('Storage.overrideQuotaForOrigin', {origin, quotaSize: 1});
  await visitor.open(linkTo(CLIFF, '--homework'));
  await startHomework(visitor);
  if ((await visitor.all('answer0')).length)
    await answer(visitor, '7');
  await visitor.find({text: /cannot store your work \(QuotaExceededError\)/});
  await visitor.look('storage-full');
  await visitor.press('OK');
  await answer(visitor, '7.125');
  assert.equal(await storedHomework(visitor), '');

  await visitor.devtools.send('Storage.overrideQuotaForOrigin', {origin});
  await pause(4500);
  assert.match(await storedHomework(visitor), /7\.125/);
});

test('the browser is asked to keep its storage once there is work in it', async () => {
  const visitor = await newVisitor();
  await visitor.page.addInitScript(() => {
    window.timesAsked = 0;
    StorageManager.prototype.persist = async () => Boolean(++window.timesAsked);
  });
  await visitor.open(linkTo(CLIFF, '--homework'));
  assert.equal(await visitor.page.evaluate(() => timesAsked), 0);
  await startHomework(visitor);
  await answer(visitor, '3');
  await answer(visitor, '4');
  assert.equal(await visitor.page.evaluate(() => timesAsked), 1);
});

test('homework kept in one tab reaches a tab that was already open', async () => {
  const link = linkTo(CLIFF, '--homework');
  const older = await visit(link);
  const newer = await visit(link, LAPTOP, older.context);
  await startHomework(newer);
  await answer(newer, '7.125');
  const keptIn = visitor => visitor.page.evaluate(() => {
    const textsIn = path => program.FS.isDir(program.FS.stat(path).mode)
        ? program.FS.readdir(path).filter(name => name[0] !== '.' || name === '.local').flatMap(name => textsIn(`${path}/${name}`))
        : path.includes('/homework/') ? [program.FS.readFile(path, {encoding: 'utf8'})] : [];
    return textsIn(HOME).join();
  });
  assert.match(await keptIn(older), /7\.125/);
  await answer(newer, '5');
  await older.page.close({runBeforeUnload: true});
  await pause(500);
  assert.match(await storedHomework(newer), /7\.1255/);
});

test('a folder is searched to any depth, and a tablet selects files', async () => {
  const student = await visit(linkTo(CLIFF, '--homework'));
  await startHomework(student);
  await answer(student, '3');
  await student.choose('check', 'onwards', 'onwards', 'hand_in');
  const handIn = await student.download(() => student.press({kind: 'QPushButton', text: 'Hand in'}));
  const folder = fs.mkdtempSync(path.join(OUTPUT, 'class-'));
  fs.mkdirSync(path.join(folder, 'Ada/submission'), {recursive: true});
  fs.copyFileSync(handIn, path.join(folder, 'Ada/submission/work.handin'));
  // More than the page brings in at once.
  for (let i = 0; i < 120; ++i)
    fs.writeFileSync(path.join(folder, `0-${i}.txt`), 'a comment');
  fs.writeFileSync(path.join(folder, '.hidden'), '');

  const teacher = await visit(linkTo(CLIFF));
  await teacher.page.evaluate(() => {
    const next = services.nextPickedFiles;
    window.batches = [];
    services.nextPickedFiles = async limit => {
      const waiting = program.FS.readdir('/files').length - 2;
      const batch = await next(limit);
      batches.push({waiting, names: batch.map(file => file.name)});
      return batch;
    };
  });
  await teacher.upload(folder, () => teacher.choose('Assignments', 'mark', 'add_hand_ins'));
  await teacher.find('marks');
  const batches = await teacher.page.evaluate(() => batches);
  const names = batches.flatMap(batch => batch.names);
  assert.deepEqual([names.length, names.at(-1)], [121, 'Ada/submission/work.handin']);
  assert.ok(batches.every(batch => batch.waiting === 0 && batch.names.length < 100));

  const onTablet = await visit(linkTo(CLIFF), {...TABLET, viewport: {width: 1180, height: 820}});
  await onTablet.upload([handIn], () => onTablet.choose('Assignments', 'mark', 'add_hand_ins'));
  await onTablet.find('marks');
});
