// Reports the page's speed beside the desktop program's. It asserts nothing. Its argument is the native step, in ms.
import {LAPTOP, Visitor, launch, serve} from './visitor.js';

const native = Number(process.argv[2]);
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
  const times = [];
  for (let i = 0; i < 200; ++i) {
    const before = await busy();
    await visitor.page.mouse.move(x + width * (0.4 + Math.abs(i % 100 - 50) / 150), y + height / 2);
    await visitor.page.evaluate(() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    times.push(await busy() - before);
  }
  const step = times.sort((a, b) => a - b)[times.length / 2];
  console.log(`Pixel ratio ${deviceScaleFactor}: started in ${started.toFixed(0)} ms; a slider step keeps the page busy for ${step.toFixed(1)} ms` +
      (deviceScaleFactor > 1 ? '' : `, ${(step / native).toFixed(2)} times the native ${native} ms: ${step <= 3 * native ? 'holds' : 'MISSES'}`));
  await visitor.context.close();
}
await browser.close();
site.close();
