import type { Command } from 'commander';

export function addLabCommand(_program: Command, _kit: string): void {}
