// Reports the page's speed beside the desktop program's. It asserts nothing. Its arguments are a command that
// prints the native step in ms, driven likewise and with no pause.
import {execFileSync} from 'node:child_process';
import {LAPTOP, Visitor, launch, serve} from './visitor.js';

const nativeSteps = () =>
  execFileSync(process.argv[2], process.argv.slice(3), {encoding: 'utf8', stdio: 'pipe'}).match(/^([\d.]+) ([\d.]+)$/m).slice(1).map(Number);
const median = numbers => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const [browser, site] = await Promise.all([launch(), serve()]);
for (const deviceScaleFactor of [1, 2]) {
  const visitor = await Visitor.in(await browser.newContext({...LAPTOP, deviceScaleFactor}));
  const begun = performance.now();
  await visitor.open(site.address);
  const started = performance.now() - begun;
  await visitor.devtools.send('Performance.enable');
  const busy = async () => (await visitor.devtools.send('Performance.getMetrics')).metrics.find(({name}) => name === 'TaskDuration').value * 1000;
  const {x, y, width, height} = await visitor.find({name: 'Launch speed', kind: /Slider/});
  await visitor.page.mouse.move(x + 0.4 * width, y + height / 2);
  await visitor.page.mouse.down();
  const pageStep = async (isSideways = true) => {
    const times = [];
    for (let i = 0; i < 100; ++i) {
      const before = await busy();
      await visitor.page.mouse.move(x + width * (0.4 + (isSideways ? Math.abs(i - 50) / 150 : 0)), y + height / 2 + (isSideways ? 0 : i % 2));
      await visitor.page.evaluate(() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      times.push(await busy() - before);
    }
    return median(times);
  };
  // In turns, since a shared machine's pace changes from minute to minute.
  const rounds = [];
  for (let round = 0; round < 5; ++round)
    rounds.push([await pageStep(), ...(deviceScaleFactor === 1 ? nativeSteps() : [])]);
  const [step, native, unpaused] = [0, 1, 2].map(column => median(rounds.map(round => round[column])));
  console.log(`Pixel ratio ${deviceScaleFactor}: started in ${started.toFixed(0)} ms; a slider step keeps the page busy for ${step.toFixed(1)} ms`);
  console.log(`  A move that changes no value keeps it busy for ${(await pageStep(false)).toFixed(1)} ms`);
  if (deviceScaleFactor === 1)
    for (const [name, time] of Object.entries({'driven likewise': native, 'with no pause': unpaused}))
      console.log(`  ${(step / time).toFixed(2)} times the native ${time} ms ${name}: ${time === unpaused ? 'no target' : step <= 2 * time ? 'holds' : 'MISSES'}`);
  await visitor.context.close();
}
await browser.close();
site.close();
