// The interface as real elements, which lie unseen over the canvas for screen readers and the keyboard.
// ui/platform/browser/mirror.cpp describes them, and carries out what is done to them.

/**
 * @typedef {{id: number | string, role: string, name: string, description?: string, rect?: number[], stop?: boolean, disabled?: boolean,
 *     selected?: boolean, checked?: boolean, popup?: boolean, text?: string, html?: string, value?: string | number, caret?: number[],
 *     readOnly?: boolean, placeholder?: string, autocomplete?: string, options?: string[], range?: number[], children?: MirrorNode[]}} MirrorNode
 */

const MIRROR_TAGS = {main: 'main', button: 'button', textbox: 'input', textarea: 'textarea', combobox: 'select'};
/** Their text is their name. */
const NAMED_BY_CONTENT = ['button', 'checkbox', 'radio', 'tab', 'menuitem', 'option', 'gridcell', 'columnheader'];
/** The roles that the user presses. */
const PRESSED_ROLES = ['button', 'checkbox', 'radio', 'tab', 'menuitem', 'option', 'gridcell'];

class Mirror {
  #root = document.getElementById('mirror');
  #announcements = document.getElementById('announcements');
  /** @type {WeakMap<Element, MirrorNode>} */
  #nodes = new WeakMap();
  /** @type {(number | string)[]} */
  #focusPath = [];
  /** The mirror has the browser's focus until a pointer is used, and again after Tab. A tablet's keyboard needs the program's own field. */
  #leads = !matchMedia('(pointer: coarse)').matches;
  #isFollowing = false;
  /** What the program last tried to focus. @type {HTMLElement | undefined} */
  #programsFocus;
  #focus = HTMLElement.prototype.focus;

  constructor() {
    const mirror = this;
    // Qt focuses its canvas or its one field whenever its own focus moves, and has no way to be told not to.
    HTMLElement.prototype.focus = function (options) {
      if (this.getRootNode() instanceof ShadowRoot || this.matches('body > input')) {
        this.tabIndex = -1;
        if (this.matches('input'))
          this.ariaHidden = 'true';
        mirror.#programsFocus = this;
        if (mirror.#leads)
          return;
      }
      mirror.#focus.call(this, options);
    };
    addEventListener('pointerdown', ({target}) => target.closest?.('#screen') && this.#yield(), {capture: true});
    addEventListener('keydown', event => this.#takeLeadOnTab(event), {capture: true});
    this.#root.addEventListener('focusin', ({target}) => this.#onFocus(target));
    this.#root.addEventListener('click', ({target}) => this.#onClick(target));
    this.#root.addEventListener('input', ({target}) => this.#sendValue(target));
    for (const type of ['keydown', 'keyup']) {
      this.#root.addEventListener(type, event => this.#onKey(event));
      // The shortcuts must also work while no element has the focus, as when the page has just opened.
      addEventListener(type, event => event.target === document.body && event.key !== 'Tab' && this.#onKey(event));
    }
  }

  /** @param {MirrorNode[]} windows @param {number[]} focusPath */
  show(windows, focusPath) {
    const hadFocus = this.#root.contains(document.activeElement);
    const before = this.#focused();
    // An open menu goes inside a window, since a screen reader may skip what is outside every landmark.
    const frames = windows.filter(({role}) => role !== 'menu');
    frames.at(-1)?.children.push(...windows.filter(({role}) => role === 'menu'));
    this.#fill(this.#root, frames, [0, 0]);
    this.#focusPath = focusPath;
    // A screen reader's own cursor is left alone unless the program's focus has moved.
    if (this.#leads && (this.#focused() !== before || (hadFocus && !this.#root.contains(document.activeElement))))
      this.#follow();
  }

  /** @param {string} text */
  announce(text) {
    const line = Object.assign(document.createElement('p'), {textContent: text});
    this.#announcements.append(line);
    setTimeout(() => line.remove(), 8000);
  }

  /** @returns {HTMLElement | undefined} */
  #focused() {
    return this.#focusPath.map(id => document.getElementById('m' + id)).find(Boolean);
  }

  #follow() {
    this.#isFollowing = true;
    this.#focused()?.focus({preventScroll: true});
    this.#isFollowing = false;
  }

  #yield() {
    if (this.#leads)
      this.#focus.call(this.#programsFocus?.isConnected ? this.#programsFocus : document.body, {preventScroll: true});
    this.#leads = false;
  }

  /** @param {KeyboardEvent} event */
  #takeLeadOnTab(event) {
    if (event.key !== 'Tab' || this.#root.contains(event.target))
      return;
    event.stopPropagation();
    if (this.#leads)
      return;
    tell('update mirror');
    this.#leads = true;
    this.#follow();
    this.#onKey(event);
  }

  /** @param {string} action @param {Element} element @param {object} [details] @returns {boolean} */
  #request(action, element, details = {}) {
    const node = this.#nodes.get(element);
    return typeof node?.id === 'number' && tell('mirror', {action, id: node.id, ...details});
  }

  /** @param {HTMLElement} element */
  #onFocus(element) {
    this.#leads = true;
    if (!this.#isFollowing)
      this.#request('focus', element);
  }

  /** @param {HTMLElement} element */
  #onClick(element) {
    if (PRESSED_ROLES.includes(this.#nodes.get(element)?.role))
      this.#request('activate', element);
  }

  /** @param {HTMLInputElement | HTMLSelectElement} field */
  #sendValue(field) {
    this.#request('enter', field, field.matches('select') ? {value: field.selectedIndex}
                                                         : {value: field.value, caret: [field.selectionStart, field.selectionEnd]});
  }

  /** The browser edits text, presses buttons and moves the focus. The program gets every other key. @param {KeyboardEvent} event */
  #onKey(event) {
    const element = document.activeElement;
    const {key, ctrlKey, metaKey, altKey} = event;
    const role = this.#nodes.get(element)?.role;
    if (key === 'Tab' && role !== 'menuitem' && role !== 'menu') {
      if (event.type === 'keydown' && this.#request('tab', element, {forwards: !event.shiftKey}))
        event.preventDefault();
      return;
    }
    const isCommand = /^(Escape|F\d+)$/.test(key) || ((ctrlKey || metaKey) !== altKey && /^[^acvxyz]$/i.test(key));
    const isOwn = role === 'button' ? key === 'Enter' || key === ' '
                : role === 'textbox' ? !/^(Enter|ArrowUp|ArrowDown|PageUp|PageDown)$/.test(key) : role === 'textarea' || role === 'combobox';
    if (event.isComposing || (isOwn && !isCommand)) {
      // The caret may have moved.
      if (event.type === 'keyup' && element.matches('input, textarea'))
        this.#sendValue(element);
      return;
    }
    const window = document.querySelector('#qt-shadow-container')?.shadowRoot.querySelector('.qt-window');
    if (window && !window.dispatchEvent(new KeyboardEvent(event.type, event)))
      event.preventDefault();
  }

  /** Elements are reused, so that a screen reader keeps its place. @param {Element} parent @param {MirrorNode[]} nodes @param {number[]} origin */
  #fill(parent, nodes, origin) {
    const elements = nodes.map(node => this.#update(node, parent, origin));
    for (const element of [...parent.children].filter(each => this.#nodes.has(each) && !elements.includes(each)))
      element.remove();
    let previous = parent.querySelector(':scope > h1');
    for (const element of elements) {
      if (element.parentNode !== parent || element.previousElementSibling !== previous)
        previous ? previous.after(element) : parent.prepend(element);
      previous = element;
    }
  }

  /** @param {MirrorNode} node @param {Element} parent @param {number[]} origin @returns {HTMLElement} */
  #update(node, parent, origin) {
    const id = typeof node.id === 'number' ? 'm' + node.id : `${parent.id} ${node.id}`.replaceAll(' ', '-');
    const old = document.getElementById(id);
    const element = this.#nodes.get(old)?.role === node.role ? old : Object.assign(document.createElement(MIRROR_TAGS[node.role] ?? 'div'), {id});
    const before = this.#nodes.get(element);
    this.#nodes.set(element, node);
    const [x, y, width, height] = node.rect ?? [...origin, 1, 1];
    element.style.cssText = `left: ${x - origin[0]}px; top: ${y - origin[1]}px; width: ${width}px; height: ${height}px`;
    if (JSON.stringify({...before, children: 0, rect: 0}) !== JSON.stringify({...node, children: 0, rect: 0})) {
      for (const [name, value] of Object.entries(attributesOf(node)))
        value === undefined || value === '' ? element.removeAttribute(name) : element.setAttribute(name, value);
      setContent(element, node, before);
    }
    if (node.children)
      this.#fill(element, node.children, [x, y]);
    return element;
  }
}

/** @param {MirrorNode} node @returns {Record<string, string | number | boolean | undefined>} */
function attributesOf({role, name, description, stop, disabled, selected, checked, popup, text, value, readOnly, placeholder, autocomplete, range}) {
  const isText = role === 'paragraph';
  const ownRole = isText ? text && stop ? 'group' : undefined : role === 'menuitem' && checked !== undefined ? 'menuitemcheckbox' : role;
  return {
    role: MIRROR_TAGS[role] ? undefined : ownRole,
    tabindex: stop ? 0 : isText || role === 'row' || role === 'columnheader' ? undefined : -1,
    'aria-label': NAMED_BY_CONTENT.includes(role) || !ownRole ? undefined : name || placeholder || (role === 'dialog' || role === 'menu' ? 'Arcwise' : ''),
    'aria-description': role === 'application' || (isText && stop) ? `${text ?? ''} ${description}`.trim() : isText || description === name ? undefined : description,
    'aria-disabled': disabled && !isText ? true : undefined,
    'aria-selected': ['tab', 'option', 'gridcell'].includes(role) ? selected : undefined,
    [role === 'button' ? 'aria-pressed' : 'aria-checked']: role === 'checkbox' || role === 'radio' ? Boolean(checked) : PRESSED_ROLES.includes(role) && role !== 'gridcell' ? checked : undefined,
    'aria-haspopup': popup && (role === 'button' || role === 'menuitem') ? 'menu' : undefined,
    'aria-valuemin': range?.[0], 'aria-valuenow': range?.[1], 'aria-valuemax': range?.[2], 'aria-valuetext': range && value,
    readonly: readOnly ? 'readonly' : undefined,
    placeholder, autocomplete,
  };
}

/** @param {HTMLElement} element @param {MirrorNode} node @param {MirrorNode | undefined} before */
function setContent(element, {role, name, text, html, value, caret, options}, before) {
  if (options) {
    if (String(options) !== String(before?.options))
      element.replaceChildren(...options.map(option => new Option(option)));
    element.selectedIndex = value;
  } else if (role === 'textbox' || role === 'textarea') {
    if (element.value !== value)
      element.value = value;
    if (caret && String(caret) !== String(before?.caret))
      element.setSelectionRange(...caret);
  } else if (role === 'main') {
    (element.querySelector(':scope > h1') ?? element.insertAdjacentElement('afterbegin', document.createElement('h1'))).textContent = name;
  } else if (html) {
    // The program has escaped the user's text.
    if (html !== before?.html)
      element.innerHTML = html;
  } else if (text !== undefined || role === 'paragraph' || NAMED_BY_CONTENT.includes(role)) {
    element.textContent = text ?? name;
  }
}

const mirror = new Mirror();
