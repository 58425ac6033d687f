// Every piece of text reaches the page as a text node, through el().

function el(tag, properties, ...children) {
  const [name, ...classes] = tag.split('.');
  const node = document.createElement(name);
  node.classList.add(...classes.filter(Boolean));
  const {style, current, ...rest} = properties ?? {};
  Object.assign(node, rest);
  Object.assign(node.style, style);
  if (current) node.setAttribute('aria-current', 'true');
  node.append(...children.flat(Infinity).filter(child => child || child === 0));
  return node;
}

const tone = status => /^[a-z_]+$/.test(status ?? '') ? status : '';
const list = value => Array.isArray(value) ? value : [];
const count = number => Number(number ?? 0).toLocaleString('en-US');
const asText = value => typeof value === 'string' ? value : JSON.stringify(value, null, 2);
const when = time => time ? new Date(time).toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'}) : '';
const folderName = path => path && String(path).split(/[\\/]/).at(-1);
const pill = (status, label = status) => status && el(`span.pill.${tone(status)}`, null, String(label).replace('_', ' '));

function duration(millis) {
  const seconds = Math.round(millis / 1000);
  return seconds < 60 ? `${(millis / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function bar(part, whole, status) {
  return el(`div.bar.${tone(status)}`, null, el('i', {style: {width: `${Math.min(100, 100 * part / whole)}%`}}));
}

function tile(label, figure, ...more) {
  return el('div.card', null, el('small', null, label), el('b', null, figure), more);
}

function heading(title, status, ...details) {
  return [el('div.row', null, el('h1', null, title), pill(status)), el('div.soft', null, details.filter(Boolean).join(' · '))];
}

function block(title, value, status) {
  return value != null && value !== '' && el('div', null, el('h3', null, title), el(`pre.${tone(status)}`, null, asText(value)));
}
