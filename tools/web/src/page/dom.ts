// Makes and finds elements. Text only ever becomes text nodes, never markup.

type Content = [attributes: Record<string, string | number>, ...children: (Node | string)[]];

function fill<T extends Element>(element: T, [attributes, ...children]: Content): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const html = (tag: string, ...all: Content) => fill(document.createElement(tag), all);

export const svg = (tag: string, ...all: Content) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), all);

export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no element “${id}”.`);
  return element;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);

/** Text that is set again would be read out again. */
export function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** A disabled button would drop the keyboard's focus, so these only say that they are. */
export function enable(id: string, enabled: boolean): void {
  part(id).setAttribute('aria-disabled', String(!enabled));
}
