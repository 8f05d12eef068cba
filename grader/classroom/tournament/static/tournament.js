document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", () => {
  const $ = (id) => document.getElementById(id);
  const { sides, start, squares, names, causes, games } = JSON.parse($("data").textContent);
  const MARKS = "XO";
  const width = start[0].length;
  const rows = [...$("standings").tBodies[0].rows];
  const cells = [...start.join("")].map(() => $("board").appendChild(document.createElement("div")));
  $("board").style.gridTemplateColumns = `repeat(${width}, 1fr)`;
  let listed, turns, timer;

  function made(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  }

  function game(pair) {
    const [first, second, winner, cause, packed] = games[pair[0]][pair[1]];
    return { score: [first, second], winner, forfeit: causes[cause], packed };
  }

  const pairOf = (player, opponent, side) => (side ? [opponent, player] : [player, opponent]);

  function gameLink(player, opponent, side) {
    const { score, winner, forfeit } = game(pairOf(player, opponent, side));
    const result = winner === null ? "Drew" : winner === side ? "Won" : "Lost";
    const link = made("a", `${result} ${forfeit ? "by forfeit" : `${score[side]}–${score[1 - side]}`}`);
    link.href = `#${player}-${opponent}-${side}`;
    return made("td", link);
  }

  function list(player) {
    listed = player;
    $("whose").textContent = `Games of ${names[player]}`;
    rows.forEach((row, place) => row.setAttribute("aria-current", place === player));
    $("games").tBodies[0].replaceChildren(...names.flatMap((name, opponent) => {
      if (opponent === player) return [];
      const heading = Object.assign(made("th", name), { scope: "row" });
      return made("tr", heading, gameLink(player, opponent, 0), gameLink(player, opponent, 1));
    }));
  }

  function watch(pair) {
    const { score, winner, forfeit, packed } = game(pair);
    turns = packed ? packed.split(" ").map((turn) => [...turn].map((each) => squares.indexOf(each))) : [];
    $("pairing").textContent = pair.map((place, side) => `${names[place]} (${sides[side]})`).join(" against ");
    $("result").textContent = winner === null ? `A draw, ${score.join("–")}.`
      : forfeit ? `${names[pair[1 - winner]]} forfeited on turn ${turns.length + 1}. ${forfeit}`
      : `${names[pair[winner]]} won, ${score[winner]}–${score[1 - winner]}.`;
    $("turn").max = turns.length;
    stop();
    show(0);
  }

  function show(wanted) {
    const shown = ($("turn").value = Math.max(0, Math.min(wanted, turns.length)));
    const board = [...start.join("")];
    turns.slice(0, shown).forEach((turn, index) => turn.forEach((at) => (board[at] = MARKS[index % 2])));
    const last = turns[shown - 1] ?? [];
    cells.forEach((cell, at) => {
      cell.className = { X: "first", O: "second" }[board[at]] ?? "";
      if (last.includes(at)) cell.classList.add(at === last[0] ? "placed" : "changed");
    });
    const action = last.length ? `played (${Math.floor(last[0] / width)}, ${last[0] % width})` : "passed";
    const counts = sides.map((name, side) => `${name} ${board.filter((mark) => mark === MARKS[side]).length}`);
    const turn = shown ? `Turn ${shown} of ${turns.length}: ${sides[(shown - 1) % 2]} ${action}.` : "The start.";
    $("status").textContent = `${turn} ${counts.join(", ")}.`;
    const text = board.join("").match(new RegExp(`.{${width}}`, "g")).join(" / ");
    $("board").setAttribute("aria-label", `X is ${sides[0]} and O is ${sides[1]}: ${text}`);
    $("back").setAttribute("aria-disabled", shown === 0);
    $("next").setAttribute("aria-disabled", shown === turns.length);
    if (shown === turns.length) stop();
  }

  function stop() {
    timer = clearInterval(timer);
    $("run").textContent = "Play";
  }

  function run() {
    if (timer) return stop();
    timer = setInterval(() => show($("turn").valueAsNumber + 1), 450);
    $("run").textContent = "Pause";
    show($("turn").valueAsNumber % (turns.length || 1));
  }

  // The address is #PLAYER or #PLAYER-OPPONENT-SIDE, by place in the table, so it can be shared.
  function route() {
    const asked = /^#(\d+)(?:-(\d+)-([01]))?$/.exec(location.hash) ?? [];
    const player = names[asked[1]] ? Number(asked[1]) : 0;
    const isGame = Boolean(games[player][asked[2]]);
    const [opponent, side] = isGame ? asked.slice(2).map(Number) : [player ? 0 : 1, 0];
    if (player !== listed) list(player);
    for (const link of $("games").querySelectorAll("a")) {
      link.parentElement.setAttribute("aria-current", link.hash === `#${player}-${opponent}-${side}`);
    }
    watch(pairOf(player, opponent, side));
    if (asked.length) {
      $(isGame ? "pairing" : "whose").focus({ preventScroll: true });
      $(isGame ? "replay" : "record").scrollIntoView({ block: "nearest" });
    }
  }

  const step = (by) => () => { stop(); show($("turn").valueAsNumber + by); };
  $("back").addEventListener("click", step(-1));
  $("next").addEventListener("click", step(1));
  $("turn").addEventListener("input", step(0));
  $("run").addEventListener("click", run);
  $("search").addEventListener("input", ({ target }) => {
    const wanted = target.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.cells[1].textContent.toLowerCase().includes(wanted);
  });
  addEventListener("hashchange", route);
  addEventListener("click", ({ target }) => target.hash && target.hash === location.hash && route());
  route();
});
