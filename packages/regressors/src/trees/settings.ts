import { z } from 'zod';

// The settings that several kinds of tree model have. Each model adds its own default and search range.

export const trees = z.int().min(1).max(100_000);

export const maxDepth = z.int().min(1).optional().describe('The most splits on a path from the root to a leaf.');

export const maxLeaves = z.int().min(2).max(100_000).describe('The most leaves in a tree. The best splits come first.');

export const minLeafRows = z.int().min(1).describe('The fewest training rows in a leaf.');

export const share = z.number().positive().max(1);
