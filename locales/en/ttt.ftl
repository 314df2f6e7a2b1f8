### Everything that the bot says to players, in Fluent (https://projectfluent.org).
### Write plain text: each front end marks up names and commands in its own way.
### What people type stays English in every language: commands, variants (classic, gomoku), levels
### (easy, expert) and values (on, off, add, 15m, letters). $variant, $level and $option are such words.
### $player, $other, $x and $o are people, $mark is X or O, and a $cell is a row and a column, or a name such as b2.

## A game

bot = the bot ({ $level })
forgotten = a former player
# An opponent in another channel whose name is not known.
remote-player = a player elsewhere
players = X: { $x }  ·  O: { $o }
# The first line of a board. $players is the line above.
heading = { $variant }  ·  { $players }
bot-played = The bot played { $cell }.
turn = Your move, { $player } ({ $mark }).
waiting = Waiting for { $player } ({ $mark }) to move.
how-to-move = Rows and columns count from 0 at the top left. A move looks like { $move }.
how-to-move-letters = Columns have letters from the left, and rows count from 1 at the bottom. A move looks like { $move }.
how-to-move-column = A move is the number under a column, and looks like { $move }.
press-a-cell = Press a cell to move. Rows and columns count from 0 at the top left, so you can also type { $move }.
press-a-cell-letters = Press a cell to move. Columns have letters, and rows count from 1 at the bottom, so you can also type { $move }.
press-a-column = To drop a disc, press the number of its column, or type { $move }.
# $other is button-other-cell.
press-nearby = The buttons are the cells that are most often played. For any other, press “{ $other }”.
press-a-row = Press a row, and then a cell in it.
press-a-board = Press a small board, and then a cell in it.
# $when is a countdown that the chat app writes, such as "in 5 minutes".
deadline = Time runs out { $when }.
time-left = Time for this move: { $left }.
# Each time is minutes and seconds: 4:35.
banks = Clocks: X { $x-time }  ·  O { $o-time }
outdated = That press was on an older board, so no move was made.
resign-by-command = To give up, use { $resign }.
fading = Marks in round brackets go next: yours at { $cell } vanishes when you move.
# In renju. The board marks the same cells.
forbidden-cells = Forbidden to X, and marked on the board: { $cells }.
play-in = Play in { $board }.
play-anywhere = Play in any board that is still open.
under-way = You already have a game here. Finish it, or leave it with { $resign }.
switch = You already have a game here. Give it up for { $variant } at { $level }?
resign-confirm = { $player } ({ $mark }), do you really want to give up?
offer-undo = { $player } asks to take back a move. Do you agree, { $other }?
offer-draw = { $player } offers a draw. Do you agree, { $other }?
# The Swap2 opening. The first line stands for players until the sides are settled, and $left is 1, 2 or 3.
swap2-players = { $x } opens against { $o }
swap2-place = { $player } is setting up the opening. The next stone is { $mark }. Stones left to place: { $left }.
swap2-choose = { $player } now chooses a side. O moves next.
swap2-choose-or-extend = { $player } now chooses a side, or places two more stones and leaves the choice to { $other }. O moves next.
swap2-extended = The opening goes on: { $player } chose to place two more stones.
swap2-taken = The sides are settled: { $player } chose { $mark }.
marks = On the buttons, X is { $x } and O is { $o }.
hinted = { $player } ({ $mark }) used a hint.
# Stands where a chat has no buttons, before one command or several.
typed-buttons = You can type: { $commands }
person-wins = { $player } ({ $mark }) wins!
bot-wins = The bot ({ $mark }) wins!
game-is-rated = This game is rated.
# $level is a name, or a number such as 5/10.
best-win = A new best: { $level } is the highest level that you have beaten in { $variant } without help!
auto-level = The bot's level follows your results, so that you win about half of your games.
unbeatable = At this level the bot cannot be beaten, so a draw is a perfect result. The lower levels can be.
played-on-the-web = This game is being played on the web. This board follows now and then, and will show the result.
closed-idle = Nobody moved for a while, so the game was closed. It counts as neither won nor lost, but it ends a winning streak.
practice = This is practice from an earlier game, and counts in no record.
draw = It's a draw.
draw-endless = It's a draw: play was going round in circles.
draw-agreed = It's a draw by agreement.
aborted = The game was called off before both had moved, and counts for nobody.
series = Series: { $x } { $x-wins } – { $o-wins } { $o }  ·  drawn: { $draws }
pick-a-variant = Pick your next game:
resigned = { $player } ({ $mark }) resigned.
timed-out = { $player } ({ $mark }) ran out of time.
rematch-wanted = { $player } wants a rematch. { $other }, answer with { $rematch } to play.
reminder =
    { $variant ->
        [classic] { $player }, it's your move in tic-tac-toe, and you have { $left } left. { $board } shows the game.
       *[other] { $player }, it's your move in { $variant }, and you have { $left } left. { $board } shows the game.
    }
# $where is a link to a board.
reminder-game = The game is { $variant } against { $other }: { $where }
accepted = { $player }, { $other } has accepted your challenge.
last-warning = { $player }, your time is nearly up: you have { $left } left to move.
lost-on-time = { $player }, you ran out of time, and lost.

# These four are spans of time, such as the $left of reminder and cooling-down.
seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }

## The kinds of game

variant = { $name } – { $summary }
summary-classic = three in a row
summary-vanishing = your oldest of four marks vanishes
summary-connect-four = drop discs, and get four in a row
summary-ultimate = nine boards in one
summary-k-in-a-row = { $k } in a row on { $rows }x{ $cols }
summary-exact-five = exactly five in a row on 15x15
summary-swap2 = tournament gomoku, with a fair opening
summary-renju = five in a row, with moves forbidden to X
rules-classic = Three in a row wins: across, down or diagonally.
rules-vanishing = Three in a row wins, but you keep only three marks: when you place a fourth, your oldest vanishes. A position that comes a third time is a draw.
rules-connect-four = A disc falls to the lowest free cell of its column. Four in a row wins: across, down or diagonally.
rules-ultimate = Win three small boards in a row. Where you play in a small board sends your opponent to the matching board; if that one is won or full, they may play in any other.
rules-k-in-a-row = { $k } or more in a row wins on { $rows }x{ $cols }: across, down or diagonally.
rules-exact-five = Exactly five in a row wins on 15x15: across, down or diagonally. Six or more do not.
rules-swap2 = One player places three stones: X, O, X. The other takes a side, or places two more and leaves that choice to the first. Then O moves, and exactly five in a row wins. Six or more do not.
rules-renju = Five in a row wins on 15x15, and O also wins with six or more. X may not make six or more, two fours or two open threes with one stone, unless it also makes five.
allowed-sizes = Any size works as ROWSxCOLS:K, such as 7x7:4, with sides from { $least } to { $most } and K in a row from { $shortest } to { $longest }, at most the longer side.
# The $board of play-in, wrong-board, picture-won and reason-sends.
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
picture-graph = { $board } Below it is a graph of the winning chances.

## A challenge

offered =
    { $variant ->
        [classic] { $other }, { $player } challenges you to tic-tac-toe!
       *[other] { $other }, { $player } challenges you to { $variant }!
    }
offered-to-all =
    { $variant ->
        [classic] { $player } wants to play tic-tac-toe. Anyone may accept!
       *[other] { $player } wants to play { $variant }. Anyone may accept!
    }
# The terms of a challenge. The three arguments are the lines below.
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } for each move
terms-bank = { $minutes } min each, plus { $seconds } s for each move
terms-untimed = No clock
terms-first = { $player } moves first
terms-first-other = whoever accepts moves first
terms-first-random = a coin decides who moves first
terms-rated = rated
terms-rated-here = rated if accepted here
terms-unrated = unrated
# $join is the command with its code. It begins with /ttt on Discord and with !ttt on Matrix.
join-with-code = To accept from any other server, direct message or Matrix room, use { $join } there. The command begins with /ttt on Discord and with !ttt on Matrix.
declined = { $other } declined the challenge from { $player }.
withdrawn = { $player } withdrew the challenge.
lapsed = The challenge from { $player } lapsed: nobody accepted it in time.

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-resign = Resign
button-resign-confirm = Yes, resign
button-other-cell = Other cell
button-undo = Undo
button-draw = Offer a draw
button-hint = Hint
button-hint-anyway = Show the hint
button-easier = Easier
button-harder = Harder
button-auto = Match my level
button-beatable = Play a bot that can lose
button-review-last = Review the last game
button-open-board = Open board
button-watch = Watch
button-other-game = Other games
button-switch = Switch
button-take = Play { $mark }
button-two-more = Place two more
button-rematch = Rematch
button-review = Review
button-first = First move
button-previous = Previous
button-next = Next
button-turning-point = Turning point
button-summary = Summary
button-next-mistake = Next mistake
button-retry = Try again
button-share = Share
button-details = Details
button-forget = Forget me
button-reset = Reset the leaderboard
button-back = Back
button-cell = { $cell }
# Drops a disc into the column of that number.
button-column = ↓ { $column }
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
game-elsewhere = You have no game here. Yours is in { $where }, and { $games } lists them all.
# $result is a line such as person-wins or draw.
game-just-ended = Your game here is over. { $result } Begin another with { $start } or { $challenge }.
they-have-no-game = { $player } has no game in this channel. { $games } lists a player's games.
unknown-game = I have no finished game with that id for you here. { $games } lists the ids.
nothing-to-undo = You have made no move to take back.
no-draw-with-bot = I don't take draws. Play on, take a move back with { $undo }, or give up with { $resign }.
offer-still-open = You have asked already. Wait for your opponent to answer or to move.
too-many-offers = You have made { $most } offers in this game that were not taken, which is the limit. Play on.
no-offer = No offer is waiting for an answer. Play on.
game-gone = That game or challenge is no longer open. Begin a new one with { $start } or { $challenge }.
unknown-button = I don't know that button. Use { $board } to see your game, or { $start } for a new one.
not-your-game = This is not your game. Begin your own with { $start }.
not-your-turn = It's not your turn. Wait for your opponent to move.
choose-first = First make one of the choices that the board offers. { $board } shows it again.
nothing-to-choose = There is no side to choose now. Play on.
game-over = That game is over. Begin another with { $start }.
off-board = That is off the board. Pick a row from 0 to { $last-row } and a column from 0 to { $last-col }.
off-board-letters = That is off the board. Pick a column from a to { $last-col } and a row from 1 to { $last-row }.
off-board-column = That is off the board. Pick a column from 1 to { $last-col }.
taken = { $cell } is already taken. Pick an empty cell.
# In Connect Four, a $cell is the number of a column.
full-column = Column { $cell } is full. Pick another.
disc-falls = A disc falls to the lowest free cell, so give just the number under its column, such as { $move }.
forbidden-double-three = { $cell } is forbidden to X, because it would make two open threes at once. Pick another cell.
forbidden-double-four = { $cell } is forbidden to X, because it would make two fours at once. Pick another cell.
forbidden-overline = { $cell } is forbidden to X, because it would make more than five in a row. Pick another cell.
wrong-board = That is the wrong board. Play in { $board }.
closed-board = That board is already won or full. Play in one that is still open.
challenged-self = You can't challenge yourself. Pick someone else, or play me with { $start }.
challenged-bot = Bots can't accept a challenge. Pick a person, or play me with { $start }.
nobody-to-challenge = Nobody else can see this chat. Challenge someone in a server, or play me with { $start }.
replies-are-hidden = Here Discord shows my answers only to you, so nobody could accept. Challenge someone where I have been added, or play me with { $start }.
challenge-still-open = That challenge of yours is still open. Wait for an answer; if its message is gone, use { $board }.
not-your-challenge = This challenge is for someone else. Make your own with { $challenge }.
own-challenge = You can't accept your own challenge. Wait for an answer, or withdraw it.
not-the-challenger = Only the challenger can withdraw a challenge. You can leave it to lapse.
challenge-closed = This challenge is no longer open. Make your own with { $challenge }.
rematch-already-asked = You have asked for a rematch. Wait for your opponent to answer with { $rematch }.
you-are-playing = You already have a game here. Finish it or use { $resign } first; { $board } shows it.
they-are-playing = { $player } is in another game here. Try again when it ends, or use another channel.
you-have-too-many-games = You have { $most } games and challenges open, which is the limit. Finish or resign one first.
they-have-too-many-games = { $player } has too many games open. Try again when one of them ends.
remote-opponent-is-busy = Your opponent is busy with other games. Try again when one of them ends.
unknown-code = No open challenge has that code: it may be mistyped, used or lapsed. Ask for a new one, or make your own with { $anywhere }.
cannot-post-here = I can't post here by myself, so I couldn't show your opponent's moves. Try in a channel that I can see, or in a direct message with me.
no-challenge = No challenge is waiting for you here. Make your own with { $challenge }.
takes-no-challenges = { $player } has turned challenges off. Leave the opponent out, and anyone may accept.
they-declined = { $player } has just declined a challenge from you. Try again in { $left }, or let them challenge you.
too-many-challenges = You have challenged { $most } people who have not answered. Wait for them, or leave the opponent out, and anyone may accept.
they-may-not-play = { $player } may not play here. Pick someone else.
banned = The managers here have banned you from playing. Ask one of them.
nothing-to-void = That game changed no rating that still stands, so there is nothing to take back.
own-result = You play in that yourself, so the decision is not yours. Ask another manager.
no-finished-game = You have finished no game here. Play one to its end first, or begin one with { $start }.
nothing-to-explain = I have made no move against you here. Play me with { $start }, then ask again.
only-set-up = The moves so far only set the game up. Ask again after my next move.
hints-are-off = Hints are turned off here. After the game, { $review } grades every move.
no-help-in-rated-game = That position is from a rated game that you are playing, so I give no move or advice for it until that game ends.
no-advice-in-rated-game = You are playing a rated { $variant } game, so I give no advice on that board until it ends.
# $why is a sentence such as taken or after-the-end.
illegal-in-list = Move { $number } cannot be played in { $variant }. { $why }
after-the-end = It comes after the end of the game.
nothing-to-retry = That game has no such move to try again. { $review } lists its mistakes.
bots-have-no-record = Bots have no record. Pick a person, or nobody to see your own.
not-a-person = That is a bot. Pick a person.
not-in-this-channel = I don't play in this channel. Try: { $channels }
not-with-your-roles = To play here you need one of these roles: { $roles }
cooling-down = There is a cooldown between games here. Try again in { $left }.
no-web-board = This bot's host has not set up the web board, so games are played here in chat.
sign-in-again = I can't confirm that you may play there. Type { $web } in that channel, and open the new link.
link-is-spent = This link has been used, or has expired. For a new one, press Open board or type { $web } in your chat.
left-the-lobby = That is no longer open. { $lobby } shows what is.
only-in-a-server = That works only in a server or room that I have been added to.
only-for-managers = Only those who manage this server or room can do that. Ask one of them.
list-full = That list is full, at { $most }. Remove something from it first.
not-listed = That is not on the list. { $view } shows what is.
same-emoji = X, O and the empty cell must look different. Pick another emoji.
too-fast = That was too fast. Wait a moment, then try again.
flooding = This chat has been shown many lists just now. Wait a moment, then try again.
overloaded = I'm too busy right now. Please try again in a moment.
apology = Sorry, something went wrong on my side. Please try again.

## Input that is no command

too-long = That line is too long. A command has at most { $most } characters.
unknown-command = I don't know the command { $given }. A move looks like { $move }; { $help } lists the rest.
unknown-setting = I don't know the setting { $given }. { $help } lists them.
missing-option = A value for { $option } is missing. Add one, and try again.
missing-choice = A value for { $option } is missing. Pick one of: { $choices }.
not-a-move-number = { $given } is not the number of a move. Try { $review }.
not-a-time = { $given } is not a time from 1s to 30d. Write one such as 90s, 15m or 2h, or off, or default.
not-a-clock = { $given } is not a clock. Give a time for each move from 5s to 30d, such as 30s or 2d, or minutes for the game plus seconds for each move, such as 5+3.
not-a-cell = { $given } is not a cell. Give a row and a column, such as 1 1, or a letter and a number, such as b2.
not-a-code = { $given } is not a code. Copy the ten letters and digits from the challenge.
not-a-record = I can't read that SGF record. Give its moves instead, such as h8 i9 j10.
not-an-emoji = { $given } is not one emoji. Pick one from the emoji menu.
half-a-move = Give a row and a column, with a space between: { $move }.
not-a-number = The { $option } must be a whole number, not { $given }. A move looks like { $move }.
not-a-variant = { $given } is not a game that I know. Pick one of: { $choices }. { $sizes }
not-a-choice = { $given } is not a choice for { $option }. Pick one of: { $choices }.
unexpected = I didn't expect { $given } there. Use { $usage }.
unexpected-choice = I didn't expect { $given } there. Use { $usage }, with at most one word for each. The values are: { $choices }.

## Help. Descriptions also appear in Discord's command picker: 100 characters at most.

help-rules = Take turns to place your mark. X moves first.
help-variant = • { $name }: { $rules }
help-command = { $usage } – { $description }
help-more = Variants: { $variants }. Levels: { $levels }. { $rules } explains each game.
help-coach = For example: { $analyze }. A winning chance is an estimate, in which a draw counts as half a win.
help-levels =
    The bot has ten levels. Pick one as you begin, as in { $start }. Four have names:
    • easy (1) often overlooks that you are about to win.
    • medium (4) mostly sees your threats, but walks into traps.
    • hard (7) always blocks, and looks a few moves ahead.
    • expert (10) is the full engine, and never loses at classic.
    With auto, the level follows your results in each kind of game, so that you win about half.
    { $stats } shows the highest level that you have beaten without a hint or an undo.

command = Play tic-tac-toe against the bot or another person
command-start = Start a game against the bot
command-challenge = Challenge a person, or anyone
command-join = Accept a challenge from another server or chat, by its code
command-move = Place your mark; rows and columns count from 0 at the top left
command-board = Show your game again
command-resign = Give up your game, or withdraw your challenge
command-play = Place your mark, by a cell such as b2 or a column such as 4
command-undo = Take back your last move; a person must agree
command-draw = Offer a draw, or agree to one
command-lobby = Find open challenges, live games and tournaments
command-web = Get your own link to the web board
command-games = List your live and finished games
command-notify = Choose where you hear that it is your turn
command-accept = Accept a challenge
command-decline = Decline a challenge
command-rematch = Play your last game again, with sides swapped
command-hint = Get a good move, and the reason for it
command-explain = See how the bot chose its last move
command-review = Grade each move of your last game
command-analyze = Get the best moves in any position
command-export = Get a game as a position string, an SGF file and a numbered picture
command-choose = Take a side in a Swap2 opening, or place two more stones
command-stats = Show wins, draws, losses and streaks
command-leaderboard = Show the best rated players here
command-challenges = Choose whether others may challenge you
command-forget = Erase your data
command-help = Show how to play

command-admin = Set up tic-tac-toe for this community
command-admin-view = Show all settings
command-admin-channels = Limit the channels where games may begin; threads follow their channel
command-admin-roles = Limit the roles that may play
command-admin-cooldown = Set how long each person waits between starting games
command-admin-variant = Set the default variant
command-admin-level = Set the bot's default level
command-admin-timeout = Set how long a turn may take
command-admin-marks = Put emoji on the buttons in place of X and O
command-admin-language = Set the language of shared boards
command-admin-hints = Turn hints on or off
command-admin-notation = Choose how boards are labelled and cells are named
command-admin-ban = Keep a person from playing here and off the leaderboard, or let them back
command-admin-void = Take back one game's rating changes
command-admin-reset-leaderboard = Erase all ratings here

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2, or a size such as 7x7:4
option-level = How well the bot plays, from 1 to 10; auto matches you
option-first = Who moves first (default: me)
option-opponent = Who to play; leave it out to let anyone accept
option-anywhere = on gives a code to accept with from any server, direct message or Matrix room
option-clock = A time for each move, such as 30s or 2d, or minutes plus seconds a move, such as 5+3
option-rated = off leaves the ratings as they are
option-cell = A cell, such as b2 or 1 1, or in Connect Four a column, such as 4
option-side = x or o takes that side, and more places two more stones
option-where = channel, dm for a direct message, or off
option-game = A finished game: pick one of your last, or give its id
option-page = The page to show, from 1
option-whose-board = Whose game to look at
option-whose-games = Whose games to list
option-whom-to-block = One person to block or allow; leave it out for everybody
option-whom-to-ban = The person to ban or to let back
option-ban-action = add bans the person, and remove lets them back
option-code = The code that the challenge shows
option-row = The row, from 0 at the top
option-col = The column, from 0 at the left
option-move = The number of the move to show; leave it out for the summary
option-moves = The moves so far, X first, such as h8 i9 j10 or 1,1 0,2
option-player = Whose record to show, and yours against them
option-web-action = open gives you a link (default); sign-out signs all your browsers out
option-reset-marks = reset brings back X and O
option-switch = on or off
option-topic = Which page to show
option-action = add or remove one, or clear the list to allow all
option-channel = The channel or category to add or remove
option-role = The role to add or remove
option-time = A time such as 90s, 15m or 2h, or off, or default
option-language = The language; auto follows the server's own
option-notation = numbers names a cell like 1 1, and letters like b2
option-x = The emoji for X
option-o = The emoji for O
option-empty = The emoji for an empty cell

## Records

# Each is a number of games.
tally = { $wins } won, { $draws } drawn, { $losses } lost
stats = All games of { $player }: { $tally }
stats-none = { $player } has finished no game yet. { $start } begins one.
stats-against-bot = • { $variant } against the bot ({ $level }): { $tally }
stats-against-people = • { $variant } against people: { $tally }
# $record is one of the two lines above.
stats-with-streak = { $record } · win streak { $streak }, best { $best }
stats-best-wins = Highest level beaten without help: { $wins }
stats-head-to-head = { $player } against { $other }: { $tally }
games = Games of { $player }
games-none = { $player } has no games to list. { $start } begins one.
games-to-move = • To move: { $variant } against { $other } · { $where }
games-waiting = • Waiting: { $variant } against { $other } · { $where }
games-more = • Further live games: { $count }
games-won = • Won: { $variant } against { $other } · { $id }
games-drawn = • Drawn: { $variant } against { $other } · { $id }
games-lost = • Lost: { $variant } against { $other } · { $id }
# A suggestion for the option game. $result is web-won, web-lost or web-drawn, and $time is a span such as "5 minutes".
recent-game = { $result }: { $variant } against { $other } · { $time } ago
games-review = { $review } with an id grades that game.
watching = This is a copy. The game is at { $where }
export-moves = Moves: { $moves }
leaderboard = The leaderboard for { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Your place: { $entry }
leaderboard-page = Page { $page }
leaderboard-unplaced = You have no place yet: finish a rated game of this variant against a person here.
leaderboard-provisional = A rating with ? stands below the others until its player has met { $count } different opponents.
leaderboard-empty = Nobody here has a rating in { $variant } yet. Play a person with { $challenge }.
# Each rating comes with its change: 1662 (+162).
rated = Ratings: { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Unrated, because the players were in different chats.
unrated-casual = Unrated, as the challenge said.
unrated-voided = Unrated: a manager has taken back this game's rating changes.
hint-confirm = This game is rated. With a hint you gain no points from it, and a loss still counts. Your opponent is told, and can lose no points.

## The lobby. $where is a link to a channel.

lobby-empty = Nobody is playing or waiting just now. Ask for a game with { $challenge }, or play the bot with { $start }.
lobby-challenges = Open challenges:
lobby-games = Live games:
lobby-tournaments = Tournaments:
# A line of the lobby, or the label of its button.
lobby-numbered = { $number }. { $text }
lobby-own = Yours: { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = More that are not listed: { $count }
lobby-begun = Your game has begun: { $where }
lobby-held-in = It is held in { $where }.

## From chat to the web board. $link is an address.

sign-in-link = Your link to the web board: { $link }
# Each time is a span such as "10 minutes".
sign-in-terms = It signs a browser in as you, so keep it to yourself. It works once, and expires after { $link-time }. The browser stays signed in for { $session-time }, or until { $sign-out }.
signed-out = You are signed out in every browser, and your unused links no longer work.
watch-on-the-web = Watch it live: { $link }

## Settings and privacy

settings = The settings here:
settings-change = { $help } shows how to change them.
settings-changed = I have changed this setting:
settings-unchanged = That setting is as it was:
setting-banned = • Banned from playing: { $count }
ban-added = { $player } can no longer play here, has resigned any games here, and is off the leaderboard.
ban-removed = { $player } may play here again, and has their ratings back.
voided = I have taken back that game's rating changes: { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = This server has my commands but not the bot, so I can't send reminders, show a timeout or remove old boards. A manager can add it: { $link }
setting-on = on
setting-off = off
setting-all = all
setting-defaults = • Default game: { $variant }, at level { $level }
setting-timeout = • Turn timeout: { $value }
setting-cooldown = • Cooldown between games: { $value }
setting-hints = • Hints: { $value }
setting-notation = • Notation: { $value }
setting-language = • Language: { $value }
setting-language-auto = • Language: automatic
setting-channels = • Channels: { $value }
setting-roles = • Roles: { $value }
setting-marks = • Buttons: X is { $x }, O is { $o }, and an empty cell is { $empty }
reset-confirm = This erases this season's ratings here, in every variant, and cannot be undone. Each person's stats stay.
reset-done = The leaderboard is empty again.
challenges-on = Others can challenge you.
challenges-off = Nobody can challenge you now, in any community. { $undo } turns that back on.
challenges-on-for = { $player } can challenge you.
challenges-off-for = { $player } can no longer challenge you, in any community.
notify-channel = I'll tell you in the game's channel when it is your turn.
notify-dm = I'll tell you by direct message when it is your turn. If I can't reach you there, I'll use the game's channel.
notify-off = I won't tell you when it is your turn. Your clock still runs, and { $games } lists your games.
forget-confirm = This resigns the games that you are playing, and erases your games, puzzles, stats, ratings and choices in every community. Your opponents keep their results, without your name. It cannot be undone.
forget-done = Your data is erased. If you play again, you start afresh.

## The coach. $mark, $other and $winner are X or O, and a $cell is a row and a column, such as "0 2", or "c3".
## "Proven" is a certainty and "estimate" a guess: keep them apart. Keep any signs as they are.

# What one move leads to.
worth-win-in =
    { $plies ->
        [one] Proven: { $cell } wins the game for { $winner }.
       *[other] Proven: with { $cell }, { $winner } can force a win in { $plies } moves, counting both sides.
    }
worth-win = Proven: after { $cell }, { $winner } can force a win.
worth-draw = Proven: after { $cell }, best play ends in a draw.
worth-unknown = What { $cell } leads to is not known.
# $x and $o are percentages.
chances = Winning chances: X about { $x }, O about { $o }.
# One move of a list. $letter marks it on the board.
candidate = { $letter } – { $cell }: { $chance }
paragraph = { $sentences }

# What a move does. "It" is the move, and a fork is two threats at once.
reason-wins = It completes a line and wins.
reason-only-move = It is the only move left.
reason-blocks = It blocks { $other }, who could win by playing there.
reason-forks = It forks: { $mark } threatens to win in more than one place ({ $cells }), and { $other } cannot stop them all.
reason-stops-fork = It stops a fork: { $other } was ready to make two threats at once with { $cell }.
reason-threatens = It threatens to win at { $cell }.
reason-prepares-fork = It prepares a fork: left alone, { $mark } makes two threats at once with { $cell }.
reason-wins-board = It wins a small board.
reason-sends = It sends { $other } to { $board }.
reason-frees = It lets { $other } play in any open board.
reason-sends-to-win = It sends { $other } to { $board }, where { $other } can win that board.
reason-blocks-board = It stops { $other } from winning this small board with that cell.
reason-threatens-board = It threatens to win this small board.
reason-still-loses = But { $other } can now win at once, at { $cell }.
reason-leaves-win = It lets { $other } win at once, at { $cell }.
# The names of five in a row. A four lacks one stone to five. Each sentence says what its name means.
reason-open-four = It makes an open four: four in a row with both ends free. { $other } cannot block both.
reason-four = It makes a four: { $mark } threatens five in a row at { $cell }, so { $other } must block there.
reason-four-three = It makes a double threat: a four, which { $other } must block at { $cell }, and an open three on another line.
reason-double-three = It makes a double threat: two open threes, and one stone cannot block both.
reason-open-three = It makes an open three: one more stone would make a four that cannot be blocked.
reason-open-two = It builds an open two: two stones on a line, with room at both ends to grow.
reason-blocks-four = It blocks a four: { $other } could have made five in a row here.
reason-blocks-three = It blocks an open three, which { $other } could have made into a four that cannot be blocked.
reason-stops-double = It takes the cell where { $other } could have made a double threat, on two lines at once.
reason-stops-three = It takes a cell where { $other } could have made an open three: three stones on a line, with room at both ends.
reason-quiet = It is a quiet move, which makes no threat yet.
reason-forces-forbidden = It makes a four that { $other } cannot block, because { $cell } is forbidden to { $other }.
# Connect Four. A $cell is the number of a column, and rows count from 1 at the bottom.
reason-stacks-threats = It makes two threats in column { $cell }, one on top of the other: when { $other } blocks the first, { $mark } wins with the second.
reason-later-threat = It makes a threat for later: { $mark } would win on row { $row } of column { $cell }, so { $other } would lose by playing just below that.
reason-odd-threat = It makes a threat on row { $row } of column { $cell }, so { $other } would lose by playing just below that. Odd rows suit { $mark }, who usually gets them when the board fills up.
reason-even-threat = It makes a threat on row { $row } of column { $cell }, so { $other } would lose by playing just below that. Even rows suit { $mark }, who usually gets them when the board fills up.
reason-gives-up-threat = It lands just below its own threat in column { $cell }, so { $other } must block there now, and that threat is gone.
reason-leaves-win-above = It lets { $other } play on top of it in column { $cell }, and win.
# $own and $theirs count the lines through the cell that each side could still complete.
reason-lines = Lines through its cell that { $mark } could still complete: { $own }. Lines that it spoils for { $other }: { $theirs }.

# The legend to a board that has a result in each free cell.
chart = Free cells show the result for { $mark } with best play. For example, +3 wins in 3 moves (both sides count), -2 loses in 2, and = draws.
chart-columns = Each column shows the result for { $mark } with best play. For example, +3 wins in 3 moves (both sides count), -2 loses in 2, and = draws.
chart-gaps = A bare + or - is proven, but not how soon; ? is not proven.
pointer = On the board, ! marks { $cell }.

## A hint

hint = Hint for { $mark }: play { $cell }.
hint-only-draw = Proven: it is the only move that draws. Every other one loses.
hint-lost = Proven: { $other } can force a win whatever you play, so hope for a slip.
hint-unproven = The result is not proven, so this move is the engine's estimate.
hint-take = Hint: { $mark } looks like the better side.
hint-level-stones = Hint: this keeps the opening about balanced: { $cells }.

## Why the bot made its move

explain = Why the bot ({ $mark }) played { $cell }:
explain-mistake = That was a mistake: { $cell } is proven to be better.
explain-doubtful = That was probably a mistake: { $cell } looks better.
explain-slight = On a second look, { $cell } rates higher.
explain-varies = At { $level } the bot does not look for the very best move, and varies its play.
explain-own-search = The bot chose by a search of its own, and does not always take the top one of moves that it finds close.
explain-others = Other moves, with the winning chance for { $mark } after each:
workings = How the bot ({ $mark }) found { $cell }:
explain-on-purpose = At { $level } the bot errs on purpose, by not always looking far enough.
explain-hurried = The bot did not see that in the time it had.
explain-line = Expected line: { $moves }
explain-nodes = Positions visited to search to the end: plain minimax { $minimax }, alpha-beta { $alpha-beta }, the full engine { $engine }.
explain-nodes-to-depth = Positions visited to search to depth { $depth }: plain minimax { $minimax }, alpha-beta { $alpha-beta }, the full engine { $engine }.
explain-table = Here the full engine does not search: it looks those positions up in a table, which sees to the end.
# MAX and MIN are written so in the picture.
explain-tree = In the picture of the search, gold is the bot's line. +1 is a win for { $mark }, 0 a draw, −1 a loss, ≈ unproven. From the bottom up, MIN ({ $other }) picks the lowest value and MAX ({ $mark }) the highest. ≤ is "at most": one answer shows that a move is no better, so ✂ skips the rest. Piles count moves not drawn.
# A picture's alt text. $moves lists cells with their values.
picture-tree = A search tree: the position at the top, some moves below it, and an answer to each. The moves and their values: { $moves }.

method-classic = Chosen by alpha-beta to the end of the game. Among equal moves the bot normally takes, from a table, one that is often answered wrongly.
method-short-sighted = Chosen by alpha-beta, which at { $level } often stops after a few moves.
method-retrograde = Chosen from a table of every layout, worked back from the finished games.
method-solver = Chosen by an exact solver. Among drawing moves, or with no proof in time, an alpha-beta search over line patterns decides.
method-book = Chosen from an opening book, or after the opening by an exact solver: alpha-beta to the end of the game.
method-lines = Chosen by principal variation search, a form of alpha-beta, over line patterns and threats.
method-at-sight = Chosen by the look of the lines: at { $level } the bot does not search.
method-ultimate = Chosen by principal variation search, a form of alpha-beta, with a learned judgement of each position.
method-glimpse = Chosen by a short alpha-beta search: at { $level } the bot looks only a little ahead, and can overlook moves.

## A review

review =
    { $count ->
        [one] Review of 1 move
       *[other] Review of { $count } moves
    }
review-step = Move { $number } of { $count }: { $mark } played { $cell }.
review-turn = The result changed at move { $number }, when { $mark } played { $cell }.
review-likely-turn = The game probably turned at move { $number }, when { $mark } played { $cell }. That is an estimate.
review-decided = The game was decided at move { $number }, when { $mark } played { $cell }.
review-costliest = The costliest mistake by { $mark } came earlier, at move { $number } ({ $cell }).
review-flawless = Proven: no move changed the result of best play.
review-no-turn = No move was found that changed the result, but not all are proven.
review-empty = No move was played, so there is nothing to grade.
review-better = Better was { $cell }, marked ! on the board.
review-try = Probably better was { $cell }, marked ! on the board.
review-fell = The winning chance for { $mark } fell from about { $from } to { $to }.
review-win-drawn = { $winner } can now force a win. The numbers on the board show one way, and { $winner } plays the odd ones.
review-win-written = One way for { $winner } to win: { $moves }
review-mistakes = Mistakes by { $mark }, by move number: { $moves }
review-no-mistakes = No mistake by { $mark } was found.
review-graph = The graph shows the winning chances after each move: high is good for X, and low for O. Each dot is a mistake.
# $bars is that graph in text.
review-bars = The winning chance for X, from first move to last: { $bars }

grade-sound = No move had a better result.
grade-slow = It still wins, but there was a quicker way.
grade-missed-win = It lets a win slip.
grade-losing = It loses a game that could be saved.
grade-hasty = It loses quickly, where another move would have held out much longer.
grade-already-lost = Against best play, every move loses here.
grade-plausible = It looks fine, though that is an estimate.
grade-doubtful = It looks like a mistake, though that is an estimate.
grade-unexamined = There was no time to grade this move.
grade-opening = This move only set the game up, and is not graded.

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
assessment = Analysis of this { $variant } position
assessment-to-move = { $mark } is to move.
assessment-candidates = The best moves, with the winning chance for { $mark } after each:
assessment-guess = I took these moves for { $variant }. For another game, name it, as in { $analyze }.

## Puzzles. $mark is the solver's side and $other the defender's, each X or O.

# The first line of a puzzle. $date is written as 2026-12-29.
puzzle-daily = Daily puzzle  ·  { $date }  ·  { $variant }
puzzle-practice = Puzzle { $number }  ·  { $variant }  ·  rated { $rating }
puzzle-last-move = { $other } has just played { $cell }.
# Only the solver's moves are counted.
puzzle-task =
    { $count ->
        [one] { $mark } to play, and win with this move.
       *[other] { $mark } to play, and win in { $count } moves of your own.
    }
# $x and $o are lists of cells.
puzzle-order = Marks vanish in this order. X: { $x }. O: { $o }.
puzzle-right = Right! { $other } answers { $cell }.
puzzle-wrong = { $cell } does not win in so few moves, because { $other } answers { $reply }.
puzzle-wrong-loses = { $cell } loses, because { $other } wins at once at { $reply }.
puzzle-wrong-draws = { $cell } only draws.
puzzle-taken-back = Neither move stays on the board: ? marks yours, and ! the reply to it.
puzzle-repeated = You had tried that move already, so it costs no further try.
puzzle-tries = Tries left: { $count }
puzzle-hint = 💡 Hint: play { $cell }.
# This stands above the next puzzle.
puzzle-skipped = You skipped a puzzle, which counts as not solved. Your puzzle rating: { $rating }
typed-puzzle-hint = { $command } shows the next move, and costs a try.
typed-skip = { $command } skips this puzzle, which counts as not solved.
puzzle-use-buttons = Typed moves go to your game here, so use the buttons for the puzzle.
puzzle-use-solve = Plain moves go to your game here. A move in the puzzle looks like { $solve }.
# $tries is a row of red and green squares.
puzzle-solved = Solved! { $tries }
puzzle-failed = Not solved this time. { $tries }
puzzle-solution = The solution: { $moves }
# The rating comes with its change: 1262 (+62).
puzzle-rating = Your puzzle rating: { $rating }
puzzle-first-try-only = Only the first try is rated.
puzzle-streak = Daily puzzles solved in a row: { $count }
puzzle-late = This puzzle is from an earlier day, so it adds to no streak.
puzzle-tomorrow = Time until the next daily puzzle: { $left }.
puzzle-shared-solved = { $player } solved it! { $tries }
puzzle-shared-failed = { $player } tried it. { $tries }
puzzle-in-direct-chat = Everybody here would see your moves. Type { $puzzle } in a direct chat with me, and it counts for any daily post here. If we have no chat yet, accept my invitation or start one.
stats-puzzles = Puzzles: rating { $rating } · solved: { $solved } · days in a row: { $streak }, best { $best }
puzzlers = The leaderboard for puzzles
puzzlers-entry = #{ $place } { $player } · { $rating } · solved: { $solved }
puzzlers-unplaced = You have no place yet: finish a puzzle here, with { $puzzle }.
puzzlers-provisional = A rating with ? stands below the others until its player has tried more puzzles.
puzzlers-empty = Nobody here has a puzzle rating yet. Be the first, with { $puzzle }.
option-leaderboard-kind = What to rank: people (default), puzzles or engines
button-solve = Solve
button-puzzle-hint = Hint (costs a try)
button-skip = Skip (counts as failed)
button-solution = Show the solution
button-next-puzzle = Next puzzle
button-more-of = More { $variant }
no-puzzle = You have no puzzle open here. Get today's with { $puzzle }.
not-in-a-puzzle = A puzzle has no takebacks. A wrong move is taken back by itself, and costs one of your three tries.
no-try-for-a-hint = A hint costs a try, and this is your last one. Make a move.
already-shared = You have shared this result already. There is a new puzzle tomorrow.
no-such-puzzles = I have no { $variant } puzzles. Pick one of: { $choices }.
no-more-puzzles = You have seen every puzzle of that kind. { $puzzle } still has a new one each day.
puzzle-tried-already = You have already tried today's puzzle. { $next } gives you another.
after-puzzle = The last board that I showed you was a puzzle, so I did not play that move. Send it again to play it in this game.
nothing-to-share = You have no result to share yet. Finish today's puzzle first, with { $puzzle }.
no-help-with-puzzle = That position is from a daily puzzle that people are still solving, so I give no advice on it here. Try it yourself with { $puzzle }.
command-puzzle = Solve today's puzzle, or more
command-solve = Make a move in your puzzle
option-kind = daily is today's puzzle for everybody; next is a new one at your level, and skips an open one
option-puzzle-variant = The game to practise: classic, vanishing, 5x5, connect-four, ultimate, renju or gomoku

## The daily post

daily-in-direct-chat = To solve it, type { $puzzle } in a direct chat with me. After midnight, type { $yesterday }.
daily-today = ✅ Solved today ({ $count }): { $people }
daily-solvers = Yesterday's solvers:
# $people is a list of names.
daily-row =
    { $tries ->
        [1] First try
        [2] Second try
       *[3] Third try
    }: { $people }
daily-crown = 👑 { $row }
list-more = { $row }, and { $count } more
daily-nobody = Nobody here solved yesterday's puzzle.
daily-streak = 🔥 Days in a row with a solver here: { $count }. Any one of you keeps it going.
daily-last = Nobody has tried the daily puzzle for a while, so this post now pauses until somebody uses { $puzzle }.
# $value is setting-off, or one of the next two. $time is written as 09:00, and $zone as Europe/Berlin.
setting-daily = • Daily puzzle: { $value }
setting-daily-at = each day at { $time } ({ $zone })
setting-daily-in = each day at { $time } ({ $zone }), in { $channel }
setting-daily-how = { $daily } turns it on.
setting-daily-stop = { $daily } turns it off.
setting-daily-next = Time until the next post: { $left }.
setting-daily-paused = The post is paused, because nobody has tried the daily puzzle for a while. It resumes when somebody uses { $puzzle }.
setting-daily-lost = I could not post the last daily puzzle. Let me see that channel and send messages there, or pick another.
cannot-post-there = I can't post in { $channel }, so nothing has changed. Let me see that channel and send messages there, or pick another. In a private thread, mention me first.
not-a-time-of-day = { $given } is not a time of day. Write one such as 09:00 or 18:30.
not-a-zone = { $given } is not a time zone that I know. Write a region and a city, such as Europe/Berlin or America/New_York, or UTC.
ambiguous-zone = { $given } stands for several time zones. Write a region and a city, such as America/Chicago or Asia/Kolkata.
command-admin-daily = Post a puzzle each day
option-daily-channel = Where to post (default: as before, or this channel)
option-time-of-day = When to post, such as 18:30 (default: as before, or 09:00)
option-zone = The time zone, such as Europe/Berlin (default: as before, or UTC)

## Tournaments. A pairing is the games of two players in one round. A seed is a player's number, by rating at the start.

# $name is the tournament's own, or the next line. $format is one of the four after that.
tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Tournament
# An arena is a tournament with no rounds, which pairs whoever is free until its time is up.
format-arena = arena
format-knockout = knockout
format-swiss = Swiss
format-round-robin = round robin
format-arena-rules = Join and pause whenever you like, and you are paired with whoever is free. A win is 2 points and a draw 1, doubled after two wins in a row. A quick agreed draw earns nothing.
format-knockout-rules = Lose a pairing, and you are out. A tie is settled by one more game.
format-swiss-rules = Everybody plays in each round, against somebody with about the same score.
format-round-robin-rules = Everybody plays everybody.
# $clock is terms-per-move or terms-bank.
tournament-two-games = Each pairing is two games, with sides swapped. Clock: { $clock }.
tournament-one-game = Each pairing is one game. Clock: { $clock }.
arena-terms = It lasts { $time }, and games that are not over by then do not count in it. Clock: { $clock }.
tournament-rounds = Rounds: { $count }
# $time is written as 20:00, and $zone as Europe/Berlin.
tournament-daily = 🔁 It comes back every day, at { $time } ({ $zone }).
tournament-weekly = 🔁 It comes back every week on the same day, at { $time } ({ $zone }).
tournament-series-over = Three times in a row nobody has played, so it will not come back.
tournament-series-cancelled = It will not come back, unless somebody creates it anew.
tournament-prize = The champion gets the role { $role }.
# $when is a countdown that the chat app writes, such as "in 5 minutes".
tournament-starts = It begins { $when }, or sooner if its creator or a manager starts it.
tournament-starts-in = Time until it begins: { $left }. Its creator or a manager can start it sooner.
# To check in is to confirm that one is there. $join is a button or a command.
tournament-check-in = Check in with { $join } in the last { $time } before the start, or you are left out. You get a reminder.
tournament-not-checked-in = Yet to check in: { $people }
tournament-checked-in = { $player } has checked in.
tournament-moved = The start has been moved to { $start }.
tournament-moved-once = The later tournaments keep their usual time.
# The reminder says when the tournament begins, and then names those who should get ready or must check in.
tournament-soon = It begins { $when }.
tournament-soon-in = Time until it begins: { $left }.
tournament-get-ready = Get ready: { $people }
tournament-check-in-now = Check in now with { $join }, or you are left out: { $people }
tournament-under-way = It has begun.
tournament-nobody = Nobody has joined yet.
tournament-players = Players ({ $count }): { $people }
tournament-joined = { $player } has joined the tournament. Players: { $count }.
tournament-other-game = You have another game here. Finish it before your tournament games begin, since typed moves will go to those.
tournament-left = { $player } has left the tournament.
arena-paused = { $player } has paused, and gets no new game. { $join } brings them back.
tournament-removed = { $player } has been removed from the tournament.
tournament-starting = The tournament begins now.
tournament-cancelled = The tournament was cancelled. Games in which both players have moved go on, and the others count for nobody.
tournament-too-few = The tournament is cancelled, because fewer than two players came.
# $stage is one of the three after these two.
tournament-round = Now playing: { $stage }
tournament-break = A short break. Next: { $stage }
stage-round = Round { $round } of { $rounds }
stage-semi-final = Semi-final
stage-final = Final
arena-ends = The arena is under way, and ends { $when }.
arena-ends-in = The arena is under way. Time left: { $left }.
# $pairings is a list of the next line.
tournament-being-played = Being played: { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = Waiting for an opponent: { $people }
# $join and $pause are buttons or commands.
arena-drop-in = Anybody can come in with { $join }, and take a break with { $pause }.
tournament-no-opponent = No game in this round for: { $people }
tournament-come-back = Anybody who was withdrawn can come back for the next round with { $join }.
# What one entrant is told of their own situation.
situation-entered = You are signed up, and get a reminder to check in shortly before the start.
situation-must-check-in = Check in before the start, or you are left out.
situation-ready = You are in, and will be called when your first game begins.
situation-playing = Your game in the tournament is under way.
situation-between-games = Your next game in this round begins in a moment.
situation-awaits-round = You are waiting for the next round of the tournament. Pairings that are still being played: { $count }.
situation-on-break = The next round begins after a short break.
situation-awaits-opponent = You are in the tournament, and are paired as soon as an opponent is free.
situation-awaits-end = You have no more games, and the tournament is not over yet.
situation-paused = You are not being paired. { $join } brings you back into the tournament.
situation-out = You are out of this tournament.
# The first lines of a tournament's board. $leg is one of the four after these two, and $heading names the players.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arena
    { $heading }
leg-only = one game
leg-first = game 1 of 2
leg-second = game 2 of 2
leg-decider = decider, in which a draw counts as a win for O
decider-drawn = So { $player } ({ $mark }) wins the pairing.
tournament-no-show = { $player } ({ $mark }) made no move in time, and is withdrawn from the tournament.
arena-no-show = { $player } ({ $mark }) made no move in time, and is paused. { $join } brings them back.
arena-first-move = A first move in an arena must come within { $time }.
arena-called-off = The arena ended before both had moved, so this game counts for nobody.
tournament-next-game = If the tournament has another game for you, you will be called to it.
# $where is a link to the board.
tournament-same-board = { $x } and { $o }, your next game has begun on the same board: { $where }
# One line of the standings. SB is short for Sonneborn-Berger, as in the picture.
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · out: { $stage }
standing-withdrawn = { $line } · withdrawn
arena-standing = { $place }. { $player } · { $points } · won { $wins } of { $games }
standing-paused = { $line } · paused
standings-more = Further players: { $count }
standings-tie-breaks = A win is 1 point and a draw 0.5. Ties go by the direct result, then SB, which weighs each point by the opponent's score, then seed (#).
arena-tie-breaks = Of two players with the same points, the one with more wins stands higher.
arena-streak = With 🔥, the next game counts double.
tournament-champion = 🥇 The champion is { $player }!
tournament-no-champion = Nobody played, so there is no champion.
arena-no-champion = No game was played to its end in time, so there is no champion.
tournament-medal = { $medal } { $people }
tournament-role-failed = I could not give the champion the role { $role }. It must have no permissions and stand below mine, and I need Manage Roles. If the server requires 2FA of moderators, my owner needs it too.
picture-table = The standings as a table. The message has the same in text.
picture-bracket = The bracket, round by round, with each player's seed and points: { $rounds }
stats-titles = Tournaments: { $medals }
button-join = Join
button-leave = Leave
button-pause = Pause
button-check-in = Check in
button-start = Start now
button-standings = Standings
no-tournament = No tournament is open in this channel. Make one with { $create }.
tournament-here = This channel has a tournament already, which { $standings } shows. Wait for its end, or use another channel.
too-many-tournaments = You have made { $most } tournaments that are not over, which is the limit. Wait for one to end, or cancel one.
tournament-full = The tournament is full, at { $most } players.
tournament-closed = It is too late for that, because the tournament has begun. You can follow it with { $standings }.
already-joined = You are in this tournament already.
not-joined = You are not in this tournament.
they-have-not-joined = { $player } is not in this tournament.
disqualified = You were taken out of this tournament, and cannot join it again.
not-your-tournament = Only the tournament's creator or a manager can do that.
too-few-players = A tournament needs at least two players. Wait for more to join.
not-in-a-tournament = A tournament has no hints, takebacks or rematches.
role-is-not-yours = To name a role you need Manage Roles, and a role of your own above it.
role-has-permissions = That role has permissions, so I won't give it out. Pick one that has none.
role-is-out-of-reach = I can't give that role. It must be an ordinary role below mine, and I need Manage Roles. Or leave the role out.
not-a-start = { $given } is not a start that I can read. Give a wait of up to 30d, such as 15m or 2h, or a time such as friday 20:00 Europe/Berlin.
ambiguous-start = { $given } could mean more than one time. Write a wait such as in 1h30, a time such as 20:00 or 8pm, or a date such as 2027-02-01 20:00.
start-has-passed = That time has passed. Give one that is still to come.
start-out-of-range = That time is more than 30 days away. Give an earlier one.
not-rounds = Only swiss takes a number of rounds, from 1 to { $most }.
not-a-duration = Only an arena takes a duration, from { $least } to { $most }. Write one such as 30m or 1h30.
clock-or-duration = I read { $given } as the time for each move, which is very long for an arena. For the length of the arena, write duration: before it. For a clock, write one such as 3+2.
command-tournament = Play in a tournament that runs itself
command-tournament-create = Open a tournament in this channel
command-tournament-join = Join this channel's tournament, check in, or come back
command-tournament-leave = Pause in an arena; in any other format, leave and give up your game
command-tournament-start = Start it now, as its creator or a manager
command-tournament-standings = Show the bracket or the table
command-tournament-edit = Move its start, as its creator or a manager
command-tournament-remove = Take a player out for good, as its creator or a manager
command-tournament-cancel = Cancel it, as its creator or a manager
option-format = arena suits a chat, as people come and go; knockout, swiss and round-robin have rounds
option-starts = A wait such as 15m, or a time such as 20:00 Europe/Berlin (default: 10m)
option-new-start = A wait such as 15m, or a time such as 20:00 Europe/Berlin
option-duration = How long an arena lasts, such as 45m or 2h (default: 30m)
option-repeat = Bring it back at the same time, daily or weekly
option-whom-to-remove = The player to take out
option-rounds = The number of rounds of a swiss
option-name = A name for the tournament
option-champions-role = A role without permissions, which goes to the champion
help-tournaments = For example: { $create }. In an arena people come and go, and I pair whoever is free. I post the boards and name the champion. With repeat, it comes back every day or week. In the other formats, a clock of days, such as 2d, makes a league.
# The pages of help.
button-help-basics = Basics
button-help-commands = Playing
button-help-rules = Rules
button-help-levels = Levels
button-help-coach = Coach
button-help-records = Stats and choices
button-help-tournaments = Tournaments
button-help-admin = Admin

## Seasons

season-confirm = This ends the season. I announce its winners in this channel, keep its final leaderboards, and start every rating here afresh. It cannot be undone.
button-end-season = End the season
season-over = 🏁 Season { $season } is over! The winners:
# $best is up to three of the next line.
season-podium = • { $variant }: { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Everybody's rating starts afresh. { $leaderboard } shows a final leaderboard.
# $trophies is a list of the next line.
stats-trophies = Trophies: { $trophies }
trophy = { $medal } { $variant } (season { $season })
leaderboard-season = The final leaderboard of season { $season }
season-had-none = Nobody had a rating in { $variant } in season { $season }.
season-is-empty = Nobody here has a rating in this season yet, so there is nothing to end.
season-is-over = That season has been ended already.
no-such-season = There is no such season here. The present one is number { $present }.
command-admin-season = End the season: announce its winners, and start the ratings afresh
option-season = The number of an earlier season, from 1

## The web board. Unlike in chat, the names of games are translated here.

# The header and the footer of every page.
web-play = Play
web-puzzles = Puzzles
web-leaderboard = Leaderboard
web-privacy = Privacy
web-language = Language
web-close = Close
# The quotation marks of the language, around a button's label or what somebody typed.
web-quoted = “{ $text }”

# The home page.
web-tagline = Tic-tac-toe, gomoku and their kin
web-pick-a-game = Pick a game, and play the bot or a friend. There is no sign-up.
web-name-classic = Classic
web-name-vanishing = Vanishing
web-name-5x5 = 5×5
web-name-connect-four = Connect Four
web-name-ultimate = Ultimate
web-name-gomoku = Gomoku
web-name-exact-five = Exact five
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } in a row
web-other-size = Another size
web-other-size-summary = your own board and length of line
web-size = Size
web-play-bot = Play the bot
web-level = Level { $number }
web-levels = Level 1 is easy, and level 10 plays its best.
web-play-friend = Play a friend
web-pick-a-clock = Pick a clock, and get a link to send. 5+3 means 5 minutes each, plus 3 seconds a move.
web-your-name = Your name, if you like
web-options = More options
web-who-begins = Who moves first
web-first-me = I do
web-first-them = My opponent
web-first-random = A coin decides
web-own-clock = Your own clock, against the bot or a friend
web-challenge-here = Pick a clock, and your challenge appears in your channel. 5+3 means 5 minutes each, plus 3 seconds a move.
web-play-somebody = Play somebody
web-rated = Rated
web-challenges = Open challenges
web-live-games = Live games
web-tournaments = Tournaments
web-your-games = Your games
web-finished-games = Your last results
# How each game of those two lists stands, from the reader's side. web-your-turn is also a headline.
web-your-turn = Your turn
web-their-turn = Their turn
web-invited = Link is open
web-challenge-open = Challenge is open
web-won = Won
web-lost = Lost
web-drawn = Drawn

# A challenge, which is sent as a link.
web-waiting-for-friend = Waiting for an opponent
web-challenge-is-posted = The challenge is shown in the channel and in the lobby.
# $join is a command with its code.
web-join-in-chat = To accept, type { $join } in a chat that has this bot, with / before it on Discord and ! on Matrix.
web-you-begin = You move first
web-send-link = Send this link to a friend. Whoever accepts first plays you.
web-keep-open = Keep this page open: the game begins as soon as your friend accepts.
web-copy = Copy the link
web-copied = Copied
web-link-lapses = Time until the link lapses: { $left }.
web-link-is-local = This link works only on this computer. To play across a network, start ttt web with TTT_WEB_ADDR=0.0.0.0:8777, and open the address that it prints.
web-invites-you = { $player } invites you to a game

# A game. The first three stand where a player's name would.
web-guest = Guest
web-bot = Bot, level { $number }
web-open-seat = Open seat
# These three stand small beside a name.
web-you = you
web-connected = online
web-not-connected = away
# The number of onlookers follows.
web-onlookers = Watching:
web-your-move = Your move ({ $mark })
web-opening = The opening is under way
# What a Swap2 opening asks of the reader. $left is 1, 2 or 3.
web-you-place = Set up the opening. The next stone is { $mark }. Stones left to place: { $left }.
web-you-choose = Choose a side. O moves next.
web-you-choose-or-extend = Choose a side, or place two more stones and leave the choice to your opponent. O moves next.
# The headline while the board shows an earlier position. The number of its move follows, as in "(3/7)".
web-looking-back = Looking back
web-you-win = You win!
web-fading = Your faint mark at { $cell } vanishes with this move.
web-offers-draw = { $player } offers a draw.
web-asks-undo = { $player } asks to take back a move.
web-wants-rematch = { $player } wants a rematch.
web-you-offer-draw = You have offered a draw.
web-you-ask-undo = You have asked to take back a move.
web-you-want-rematch = You have asked for a rematch.
# The answer to the reader's offer of a draw, or to their wish to take back a move.
web-declined = Your opponent has declined.
web-keep-playing = Keep playing
web-go-to-rematch = Go to the rematch
web-new-game = New game
# The names of two file formats follow.
web-export = Export:
web-moves = Moves
web-start-position = Empty board
web-type-a-move = Type a move, such as b2
web-type-a-column = Type a column, such as 4
# The button that sends a typed move.
web-make-move = Move
web-sound = Sound
web-two-taps = Tap twice to move
web-tap-again = Tap the same point again to play it.
web-reviewing = The coach is going through the game…
web-chances = Winning chances, move by move
web-offline = The connection is lost. This page catches up by itself as soon as it is back.

# What a screen reader says of the board and its cells, as in "b2, X, Last move".
web-board = Board
web-played = { $mark } played { $cell }.
web-taken-back = A move was taken back.
web-empty = empty
web-closed = cannot be played
web-forbidden = forbidden to X
web-last-move = Last move
web-winning-line = winning line
web-vanishes-next = vanishes next

web-daily = Daily puzzle
web-practice = Practice at your level
web-more-puzzles = More puzzles

# Signing in from a chat.
web-sign-in = Sign in
web-sign-in-as = Sign in as { $player }?
web-sign-in-terms = Go on only if that is you. This browser then stays signed in for { $time }.
web-sign-in-replaces = Somebody else has been playing in this browser. Signing in takes their place here.
web-signed-in-as = You are signed in as { $player }.
web-sign-out = Sign out

# The columns of the leaderboard.
web-player = Player
web-rating = Rating
web-tally = Won / drawn / lost
web-solved = Solved
# This leads from the leaderboard for puzzles to those for games.
web-games = Games
web-season = Season { $season }

# A player's page.
web-your-page = Your page
web-trophies = Trophies
web-stats = Stats
# This describes a graph for those who cannot see it.
web-rating-graph = The rating, game by game, from { $first } to { $last }.

# A tournament's page. A countdown follows each of the first two.
web-begins-in = Time until it begins
web-ends-in = Time left
web-points = Points
web-recent-games = Last games
web-on-a-streak = The next game counts double
# Each of the next four stands beside a player's name.
web-is-playing = playing
web-is-paused = paused
web-is-withdrawn = withdrawn
web-not-checked-in = not checked in
web-go-to-game = Go to your game
web-next-game = Next game
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = If you leave now, you lose the rest of your games in this round. Leave the tournament?
web-join-from-chat = To play, sign in from the tournament's channel: press Open board under its message on Discord, or type !ttt web on Matrix.
web-not-your-tournament = This tournament is over, or is not one of the community that you signed in from.
web-tournament-closed = It is too late to join this tournament.

# The privacy page.
web-privacy-kept = When you first play, this server gives your browser a cookie with a random key, by which it knows you again. It keeps your games, your puzzles, your results, and your name if you give one. It asks for no e-mail address and no password.
web-privacy-members = If you sign in from a chat, your browser gets a cookie with a random key. With it, this server keeps your id and name in that chat, your roles, and the channel where you asked for the link, for { $time } or until you sign out. Your games, ratings and puzzles are the same as in chat.
web-privacy-seen = Whoever has a game's link can see its moves, the players' names, and whether they are online. Whoever has a tournament's link can see its players' names, their results and its games. A game in a chat channel is listed for those who can see that channel. No other game is listed for anybody but its players. The members of a community can see each other's stats, trophies and ratings there, for puzzles too.
web-privacy-network = These pages load nothing from any other site, and have no tracking. Your network address is held in memory to limit abuse, and is neither stored nor logged. Your choices of language, sound and taps stay in your browser.
web-privacy-expiry = If you do not come back for { $time }, your data is erased by itself.
web-erase = Erase my data
web-erase-confirm = This resigns the games that you are playing, and erases your name, games, puzzles and results. Your opponents keep their games with you, without your name. It cannot be undone.
web-erase-yes = Yes, erase everything
web-erase-in-chat = To erase your data, type { $forget } in your chat, with / before it on Discord and ! on Matrix.
web-nothing-kept = This server keeps nothing about this browser.

# What was wrong, then what to do.
web-home = Go to the home page
web-not-found = There is nothing at this address. The link may be cut short, or its game erased. Check the link, or begin a new game.
web-outdated = The game had moved on, so that was not played. Look at the board, and try again.
web-not-over = That game is not over. Try again when it has ended.
web-no-session = This server does not know you, or no longer does. Go to the home page to begin afresh.
web-guests-are-off = To play here, sign in from your chat: type { $web } there, with / before it on Discord and ! on Matrix. Without that, you can watch any game whose link you have.
web-not-from-there = Games may not begin in the channel that you signed in from. Type { $web } in a channel that is meant for games, and open the new link.
web-lacks-role = Your community lets only people with certain roles play. Ask one of its managers.
web-no-connection = The server cannot be reached. Check your connection, and try again.
web-needs-scripts = This page needs JavaScript. Turn it on, and load the page again.
web-wrong-host = This server does not answer to that name. Use the address that it printed when it started, or ask its host to set TTT_WEB_URL.
web-wrong-origin = That request came from another address than this server's own, so nothing was done. If this page is the right one, ask its host to set TTT_WEB_URL to its address.
# $why is a technical reason in English.
web-unreadable = The request cannot be read: { $why }. The API is described at /api/v1/openapi.json.

## The terminal

terminal-no-account = No chat account is set up, so this game is in the terminal. To play on Discord, put DISCORD_TOKEN in .env.
terminal-greeting =
    Welcome to tic-tac-toe! Type a move such as { $move }.
    Or try { $easy }, { $gomoku }, { $help } or { $quit }.
terminal-help = Here { $challenge } is for two people at this keyboard, and { $quit } leaves.
terminal-play-again = Or { $start } for a new game, or { $quit } to leave.
terminal-player = Player { $number }
terminal-goodbye = Thanks for playing!

## Matrix

matrix-greeting =
    Hello! I play tic-tac-toe. Play me with { $start }, or someone here with { $challenge }.
    A move looks like { $move }; in a direct chat or in a reply to your board, the two numbers are enough. { $help } lists the rest.
matrix-cannot-decrypt = I couldn't decrypt that message. If it was for me, let your app send to unverified sessions, type { $discard } (in Element), and send it again.
matrix-sent-directly = That is a secret, so I have sent it in our direct chat. If we had none yet, accept my invitation.
matrix-needs-direct-chat = The answer is a secret, so I can only send it privately. Start a direct chat with me, and then type { $command } here.
matrix-unknown-person = I can't find { $given } in this room. Mention a member, or give their full Matrix ID.

## Outside engines: programs that members write or run, and that play through the web API. $engine is the name of one.

command-engine = Let a program of your own play here
command-engine-add = Add an engine, and get its token
command-engine-token = Get a new token for your engine, which ends the old one
command-engine-remove = Remove your engine, with its ratings
command-engine-list = Show your engines, their matches, and who is online
command-engine-match = Set your engine against a level of the bot, or another engine
command-admin-engines = Choose whether members may add engines
command-admin-results = Get a new token with which a script reads this community's results, or end it
option-engine = An engine that is online, to play in place of a person
option-own-engine = Which of your engines, if you have several
option-engine-name = A short name for the engine
option-engine-to-remove = The engine to remove; a manager may remove anybody's
option-games = The number of games (default: 20)
option-match-level = The level of the bot to play
option-rival = The other engine to play, in place of a level
option-entrants = Who plays: people (default) or engines
help-engines = An engine is a program that runs on your own machine, and plays through the web board. A manager allows them with { $allow }. Anybody can play one with { $challenge }.
engines-are-off = Engines are off here. A manager can allow them with { $allow }.
no-such-engine = No engine here is called { $engine }. Check the name.
not-your-engine = That engine is somebody else's.
no-engine = You have no engine here yet. Begin with { $add }.
which-engine = You have several engines, so name one: { $engines }.
engine-name-taken = An engine here is called { $engine } already. Choose another name.
too-many-engines = You have as many engines here as one person may ({ $most }). Remove one first.
engine-is-offline = The engine { $engine } is offline. Try again when its program is running.
engine-is-busy = The engine { $engine } has too many games. Try again when one has ended.
engine-does-not-play = The engine { $engine } does not play { $variant }.
not-with-an-engine = That is not possible in a game with an engine.
only-for-people = This tournament is for people, so no engine can play in it.
not-an-engine-name = { $given } cannot be an engine's name. Use letters, digits and hyphens, at most { $most }.
not-a-game-count = The number of games must be from 1 to { $most }.
not-one-rival = Name exactly one opponent, such as level:3 or engine:NAME.
role-for-engines = An engine cannot hold a role. Leave role out.
engine-token = The token of { $engine }: { $token }
token-terms = The token is shown only this once. Copy it now, and keep it to yourself.
engine-first-program = For a first program, download { $link } and run it with the address { $address } and the token in TTT_ENGINE_TOKEN.
engine-removed = { $engine } is removed, with its token and its ratings.
engines-yours = Your engines:
engine-online = online
engine-offline = offline
engines-online = Engines that are online: { $engines }
engine-missing = { $engine } has lost a game on time, and is offline. Start its program again.
match-begun = The match has begun, and I will post its score here. Games: { $games }.
match-awaits-program = { $engine } is offline, and its clock is running. Start its program now.
match-running = The match is under way ({ $played }/{ $games }).
match-over = The match is over ({ $played }/{ $games }).
match-stopped = The match was stopped early ({ $played }/{ $games }).
match-score = { $tally }. Score: { $score } (95% interval: { $low } to { $high }).
engines-leaderboard = The engines' leaderboard for { $variant }
engines-legend = The bot's levels are fixed marks. An engine gets its place by playing a match, and a rating with ? rests on few games.
unrated-engine = Unrated, because the opponent is an engine.
tournament-for-engines = This tournament is for engines, which their authors enter.
setting-engines = • Members' engines: { $value }
setting-results = • A token for results: { $value }
results-token = The token for this community's results: { $token }
results-how = With it, a script reads each game that ends here from now on, with its players' ids, at { $link }
web-engines = Engines
web-engines-lead = Let a program of your own play here. It runs on your machine, asks for its turn and sends a move, in about thirty lines.
web-add-engine = Add an engine
web-engine-name = The engine's name
web-add = Add
web-first-program = These two commands start a first program:
web-your-engines = Your engines
web-opponent = Opponent
web-variant = Game
web-play-match = Play a match
web-play-engine = Play an engine
web-stop = Stop
web-new-token = New token
web-new-token-confirm = The present token then stops working. Make a new one?
web-remove = Remove
web-remove-confirm = This erases the engine with its ratings, and cannot be undone. Remove it?
web-new-tournament = Open a tournament of engines
web-format = Format
web-cancel = Cancel
web-cancel-confirm = Cancel this tournament?
web-tournament-here = A tournament is open here already. Wait for its end, or cancel it first.
web-unknown-token = This token is unknown. It may have been replaced, or its engine removed. Get a new one.
web-wrong-token = This token is not meant for that. An engine's token only plays, and results need an engine's token or one for results.
web-privacy-engines = If you add an engine, this server keeps its name, your name beside it, a hash of its token, its games and its ratings, until you remove it or erase your data. A guest who has an engine is not erased for staying away. A community's managers can have a script read the games that end there, with their players' ids.
button-help-engines = Engines
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label }: { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Play { $cell }
defence-longest = { $cell } is the longest defence.
defence-natural = { $cell } is the natural defence.
try = Your try: { $cell }.
try-once-more = To try once more, use { $undo }. After that, { $hint } shows the answer.
terminal-interrupted = Press Ctrl-C again to leave.
web-find-better = { $mark } played { $cell } here. Find a better move.
web-learn-from-mistakes = Learn from your mistakes
web-show-answer = Show the answer
web-analysis = Analysis
web-engine-values = Show the engine's values
web-open-record = Paste moves, or open a record
web-open = Open
web-learn = Learn
web-lesson-title = How the bot searches
web-lesson-lead = Max wants a high value, and Min a low one. Minimax visits every node. Alpha-beta finds the same value with fewer: α is what Max is already sure of, and β what Min is.
web-lesson-scale = Max is { $mark }. +1 is a win for { $mark }, 0 a draw, and −1 a loss.
web-lesson-start = Press the right arrow to begin the search.
web-step-enter = { $side } chooses here, and looks at its branches from left to right.
web-step-read = This leaf is worth { $value }.
web-step-folded = The search below is not shown. It gives { $value }. Nodes visited there: { $count }.
web-step-compare = The best for { $side } so far is { $value }.
web-step-cut = Cut-off: α={ $alpha } ≥ β={ $beta }. The other side would never let play come here, so the other branches cannot matter.
web-step-return = { $side } settles on { $value }.
web-ask-me = Ask me
web-ask-value = What value does the node with the question mark get?
web-ask-cut = Can its other branches be cut off?
web-check = Check
web-cut = Cut off
web-go-on = Search on
web-right = Right!
web-wrong = Not quite.
web-visited = Nodes visited
web-whole-tree = In the whole tree
web-saved = Nodes saved
web-own-tree = Your own tree, with brackets around each node
web-classic-moves = Or the moves of a classic game so far
web-not-a-tree = That tree cannot be searched. Write it like ((3 12) (2 4)), with a number for each leaf, and no more leaves than { $most }.{ $why }
