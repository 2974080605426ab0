import type { Bench, Form } from '../bench.ts';
import type { Kind } from '../kinds.ts';
import { AnalysisBench } from './analysis.ts';
import { AnnotatedBench } from './annotated.ts';
import { ExerciseBench } from './exercise.ts';
import { FigureBench } from './figure.ts';
import { KioskBench } from './kiosk.ts';
import { PlainBench } from './plain.ts';

export const BENCHES: Record<Kind, new (form: Form) => Bench> = {
  game: PlainBench,
  lessons: PlainBench,
  figure: FigureBench,
  exercise: ExerciseBench,
  annotated: AnnotatedBench,
  analysis: AnalysisBench,
  kiosk: KioskBench,
};
