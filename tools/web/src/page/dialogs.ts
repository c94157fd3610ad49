// The two dialogs. They and their readers of text are loaded when one is first opened.
import type { Session } from '../game/session';
import { Picker } from './picker';
import { PositionField } from './position_field';

export const makeDialogs = (session: Session) => ({
  picker: new Picker(session),
  field: new PositionField(session),
});
export type Dialogs = ReturnType<typeof makeDialogs>;
