### Everything that the bot says to players, in Fluent (https://projectfluent.org).
### Write plain text: each front end marks up names and commands in its own way.

## A game

bot = the bot ({ $level })
players = X: { $x }  ·  O: { $o }
bot-played = The bot played { $cell }.
turn = Your move, { $player } ({ $mark }).
how-to-move = Rows and columns count from 0 at the top left. A move looks like { $move }.
resign-by-command = To give up, use { $resign }.
fading = Marks in round brackets go next: yours at { $cell } vanishes when you move.
play-in = Play in { $board }.
play-anywhere = Play in any board that is still open.
under-way = You already have a game here. Finish it, or leave it with { $resign }.
person-wins = { $player } ({ $mark }) wins!
bot-wins = The bot ({ $mark }) wins!
draw = It's a draw.
draw-endless = It's a draw: play was going round in circles.
resigned = { $player } ({ $mark }) resigned.
timed-out = { $player } ({ $mark }) ran out of time.
rematch-wanted = { $player } wants a rematch. { $other }, press Rematch to play.
reminder = { $player }, it's your move in tic-tac-toe, and you have { $left } left. { $board } shows the game.

seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
minutes = { $count } minutes
hours = { $count } hours

## The kinds of game

variant = { $name } – { $summary }
summary-classic = three in a row
summary-vanishing = your oldest of four marks vanishes
summary-ultimate = nine boards in one
summary-k-in-a-row = { $k } in a row on { $rows }x{ $cols }
rules-classic = Three in a row wins: across, down or diagonally.
rules-vanishing = Three in a row wins, but you keep only three marks: when you place a fourth, your oldest vanishes. A position that comes a third time is a draw.
rules-ultimate = Win three small boards in a row. Where you play in a small board sends your opponent to the matching board; if that one is won or full, they may play in any other.
rules-k-in-a-row = { $k } or more in a row wins on { $rows }x{ $cols }: across, down or diagonally.
allowed-sizes = Any size works as ROWSxCOLS:K, such as 7x7:4, with sides from { $least } to { $most } and K in a row from { $shortest } to { $longest }, at most the longer side.
small-board =
    the { $board ->
        [0] top left
        [1] top middle
        [2] top right
        [3] middle left
        [4] centre
        [5] middle right
        [6] bottom left
        [7] bottom middle
       *[8] bottom right
    } board (rows { $rows }, columns { $cols })

# A picture's alt text. Discord takes 1,024 characters, and a full gomoku board needs about 700.
picture = A board of { $rows } rows and { $cols } columns. { $x } { $o }
picture-marks = { $mark }, by row and then columns: { $cells }.
picture-won = { $before } { $mark } has won { $board }.
picture-none = { $mark } has not moved.

## A challenge

offered = { $other }, { $player } challenges you to tic-tac-toe!
offered-to-all = { $player } wants to play tic-tac-toe. Anyone may accept!
declined = { $other } declined the challenge from { $player }.
withdrawn = { $player } withdrew the challenge.
lapsed = The challenge from { $player } lapsed: nobody accepted it in time.

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-resign = Resign
button-rematch = Rematch
button-back = Back
button-cell = { $cell }
button-row = Row { $row }
button-board-won = { $mark }
button-board =
    { $board ->
        [0] ↖
        [1] ↑
        [2] ↗
        [3] ←
        [4] •
        [5] →
        [6] ↙
        [7] ↓
       *[8] ↘
    }

## Refusals: what was wrong, then what to do

no-game = You have no game here. Begin one with { $start } or { $challenge }.
game-gone = That game or challenge is no longer open. Begin a new one with { $start } or { $challenge }.
unknown-button = I don't know that button. Use { $board } to see your game, or { $start } for a new one.
not-your-game = This is not your game. Begin your own with { $start }.
not-your-turn = It's not your turn. Wait for your opponent to move.
game-over = That game is over. Begin another with { $start }.
off-board = That is off the board. Pick a row from 0 to { $last-row } and a column from 0 to { $last-col }.
taken = { $cell } is already taken. Pick an empty cell.
wrong-board = That is the wrong board. Play in { $board }.
closed-board = That board is already won or full. Play in one that is still open.
challenged-self = You can't challenge yourself. Pick someone else, or play me with { $start }.
challenged-bot = Bots can't accept a challenge. Pick a person, or play me with { $start }.
nobody-to-challenge = Nobody else can see this chat. Challenge someone in a server, or play me with { $start }.
challenge-still-open = That challenge of yours is still open. Wait for an answer; if its message is gone, use { $board }.
not-your-challenge = This challenge is for someone else. Make your own with { $challenge }.
own-challenge = You can't accept your own challenge. Wait for an answer, or withdraw it.
not-the-challenger = Only the challenger can withdraw a challenge. You can leave it to lapse.
challenge-closed = This challenge is no longer open. Make your own with { $challenge }.
rematch-already-asked = You have asked for a rematch. Wait for your opponent to press Rematch too.
you-are-playing = You already have a game here. Finish it or use { $resign } first; { $board } shows it.
they-are-playing = { $player } is in another game here. Try again when it ends, or use another channel.
you-have-too-many-games = You have { $most } games and challenges open, which is the limit. Finish or resign one first.
they-have-too-many-games = { $player } has too many games open. Try again when one of them ends.
too-fast = That was too fast. Wait a moment, then try again.
overloaded = I'm too busy right now. Please try again in a moment.
apology = Sorry, something went wrong on my side. Please try again.

## Input that is no command

too-long = That line is too long. A command has at most { $most } characters.
unknown-command = I don't know the command { $given }. A move looks like { $move }; { $help } lists the rest.
missing-option = A value for { $option } is missing. See { $help }.
half-a-move = Give a row and a column, with a space between: { $move }.
not-a-number = The { $option } must be a whole number, not { $given }. A move looks like { $move }.
not-a-variant = { $given } is not a game that I know. Pick one of: { $choices }. { $sizes }
size-without-k = Add how many in a row win, after a colon. { $sizes }
not-a-choice = { $given } is not a choice for { $option }. Pick one of: { $choices }.
unexpected = I didn't expect { $given } there. Use { $usage }.
unexpected-choice = I didn't expect { $given } there. Use { $usage }, with at most one word for each. The values are: { $choices }.

## Help. Descriptions also appear in Discord's command picker: 100 characters at most.

help-rules = Take turns to place your mark. X moves first.
help-variants = The variants:
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-choices = { $option }: { $choices }

command = Play tic-tac-toe against the bot or another person
command-start = Start a game against the bot
command-challenge = Challenge a person, or anyone; you move first
command-move = Place your mark; rows and columns count from 0 at the top left
command-board = Show your game again
command-resign = Give up your game, or withdraw your challenge
command-help = Show the rules and the commands

option-variant = classic (the default), vanishing, 5x5, ultimate, gomoku, or a size such as 7x7:4
option-level = How well the bot plays (default: expert)
option-first = Who moves first (default: me)
option-opponent = Who to play; leave it out to let anyone accept
option-row = The row, from 0 at the top
option-col = The column, from 0 at the left

## An analysis

analysis-won = { $mark } has won.
analysis-wins =
    { $plies ->
        [one] { $mark } is to move, and wins at once.
       *[other] { $mark } is to move, and wins in { $plies } moves, counting both sides.
    }
analysis-can-win = { $mark } is to move, and can force a win.
analysis-must-lose = { $mark } is to move, and loses against best play.
analysis-unknown = { $mark } is to move. The result is not proven, so the best move is an estimate.
analysis-draws = { $mark } is to move. With best play it's a draw.
analysis-loses = { $mark } is to move, and loses in { $plies } moves, counting both sides.
analysis-level = At { $level }, the bot plays { $cell }.
analysis-best =
    { $count ->
        [one] Best move: { $moves }
       *[other] Best moves: { $moves }
    }
analysis-nodes = Positions searched: { $nodes }

## The terminal

terminal-no-account = No chat account is set up, so this game is in the terminal. To play on Discord, put DISCORD_TOKEN in .env.
terminal-greeting =
    Welcome to tic-tac-toe! Type a move such as { $move }.
    Or try { $easy }, { $gomoku }, { $help } or { $quit }.
terminal-help = Here { $challenge } is for two people at this keyboard, { $rematch } plays again, and { $quit } leaves.
terminal-play-again = Type { $rematch } to swap sides, { $start } for a new game, or { $quit }.
terminal-nothing-to-rematch = A rematch follows a finished game. Finish this one, or use { $resign }.
terminal-player = Player { $number }
terminal-goodbye = Thanks for playing!
