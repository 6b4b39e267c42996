import { cpuQuota } from '../../js/runtime/limits.js';

const quotaWith = (groups, files) =>
  cpuQuota((path) =>
    path === '/proc/self/cgroup' ? groups : (files[path.replace('/sys/fs/cgroup/', '')] ?? ''),
  );

test.each([
  ['max 100000\n', Infinity],
  ['400000 100000\n', 4],
  ['250000 100000\n', 2],
  ['10000 100000\n', 1],
])('a container whose cpu.max is %j has %d cores', (limit, cores) => {
  expect(quotaWith('0::/\n', { 'cpu.max': limit })).toBe(cores);
});

test('the tightest quota among a group and those above it holds', () => {
  const files = { 'a/cpu.max': '300000 100000\n', 'a/b/cpu.max': '600000 100000\n' };
  expect(quotaWith('0::/a/b/c\n', files)).toBe(3);
});

test.each([
  ['200000\n', 2],
  ['-1\n', Infinity],
])('a version 1 quota of %j gives %d cores', (quota, cores) => {
  const files = { 'cpu/cpu.cfs_quota_us': quota, 'cpu/cpu.cfs_period_us': '100000\n' };
  expect(quotaWith('5:cpuset:/x\n4:cpu,cpuacct:/docker/1f\n0::/\n', files)).toBe(cores);
});

test('a system without control groups sets no quota', () => {
  expect(quotaWith('', {})).toBe(Infinity);
});
