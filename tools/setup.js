// Installs the locked dependencies, unless they are there. It runs before the other tools, which
// import some of them, and through a shell, which is how Windows finds npm.
import { execSync } from 'node:child_process';

try {
  execSync('npm ls --include=dev', { stdio: 'ignore' });
} catch {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
