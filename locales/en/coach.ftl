
## The coach. $mark, $other and $winner are X or O, and a $cell is a row and a column, such as "0 2".
## "Proven" is a certainty and "estimate" a guess: keep them apart. Keep the signs as they are.

# What one move leads to.
worth-win-in =
    { $plies ->
        [one] Proven: { $cell } wins the game for { $winner }.
       *[other] Proven: with { $cell }, { $winner } can force a win in { $plies } moves, counting both sides.
    }
worth-win = Proven: with { $cell }, { $winner } can force a win.
worth-draw = Proven: with { $cell }, best play ends in a draw.
# $points has a sign, and above zero is good for $mark.
worth-estimate = Estimate: { $cell } scores { $points } for { $mark }.
worth-likely-win = Estimate: with { $cell }, { $winner } seems to be winning.
worth-unknown = What { $cell } leads to is not known.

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
reason-lines = It takes a cell on lines that can still be completed: { $own } for { $mark }, and { $theirs } that { $other } now loses.

# The legend to a board that has a result in each free cell.
chart = Free cells show the result for { $mark } with best play: +3 wins in 3 moves (both sides count), -2 loses in 2, = draws.
chart-gaps = A bare + or - is proven, but not how soon; ? is not proven.
pointer = On the board, ! marks { $cell }.

## A hint

hint = Hint for { $mark }: play { $cell }.
hint-only-draw = Proven: it is the only move that draws. Every other one loses.
hint-lost = Proven: { $other } can force a win whatever you play, so hope for a slip.
hint-unproven = The result is not proven, so this move is the engine's estimate.

## Why the bot made its move

explain = Why the bot ({ $mark }) played { $cell }:
explain-mistake = That was a mistake: { $cell } is proven to be better.
explain-doubtful = That was probably a mistake: { $cell } looks better.
explain-on-purpose = At { $level } the bot errs on purpose, by not always looking far enough.
explain-hurried = The bot did not see that in the time it had.
# $worth is one of the sentences on what a move leads to.
explain-candidate = { $letter } – { $worth }
explain-board = On the board, 1 is the bot's move, the next numbers are the line it expects, and letters are other candidates.
explain-line = Expected line: { $moves }
explain-nodes = Positions visited to search to the end: plain minimax { $minimax }, alpha-beta { $alpha-beta }, the full engine { $engine }.
explain-nodes-to-depth = Positions visited to search to depth { $depth }: plain minimax { $minimax }, alpha-beta { $alpha-beta }, the full engine { $engine }.
# MAX and MIN are written so in the picture.
explain-tree = In the picture of the search, gold is the bot's line. +1 is a win for { $mark }, 0 a draw, −1 a loss, ≈ unproven. From the bottom up, MIN ({ $other }) picks the lowest value and MAX ({ $mark }) the highest. ≤ is "at most": one answer shows that a move is no better, so ✂ skips the rest. Piles count moves not drawn.
# A picture's alt text. $moves lists cells with their values.
picture-tree = A search tree: the position at the top, some moves below it, and an answer to each. The moves and their values: { $moves }.

method-classic = Chosen by alpha-beta to the end of the game. Among equal moves the bot normally takes, from a table, one that is often answered wrongly.
method-short-sighted = Chosen by alpha-beta, which at { $level } often stops after a few moves.
method-retrograde = Chosen from a table of every layout, worked back from the finished games.
method-solver = Chosen by an exact solver. Among drawing moves, or with no proof in time, an alpha-beta search over line patterns decides.
method-lines = Chosen by principal variation search, a form of alpha-beta, over line patterns and threats.
method-at-sight = Chosen by the look of the lines: at { $level } the bot does not search.
method-ultimate = Chosen by principal variation search, a form of alpha-beta, which weighs each side's claim on each small board.

## A review

review =
    { $count ->
        [one] Review of 1 move
       *[other] Review of { $count } moves
    }
review-step = Move { $number } of { $count }: { $mark } played { $cell }.
review-turn = The result changed at move { $number }, when { $mark } played { $cell }.
review-likely-turn = The game probably turned at move { $number }, when { $mark } played { $cell }. That is an estimate.
review-flawless = Proven: no move changed the result of best play.
review-no-turn = No move was found that changed the result, but not all are proven.
review-empty = No move was played, so there is nothing to grade.
review-better = Better was { $cell }, marked ! on the board.
review-try = Probably better was { $cell }, marked ! on the board.
review-no-better = No better move was found there, so the real mistake may have come earlier.
# $grades has a sign for each move, after move numbers in brackets.
review-grades = Grades: { $grades }
review-legend = Proven: ✓ keeps the result, ✗ changes it, – already lost. Estimates: ≈ looks fine, ? looks like a mistake. Not examined: …

grade-sound = ✓ No move had a better result.
grade-slow = ✓ It still wins, but there was a quicker way.
grade-missed-win = ✗ It lets a win slip.
grade-losing = ✗ It loses a game that could be saved.
grade-already-lost = – Against best play, every move loses here.
grade-plausible = ≈ It looks fine, though that is an estimate.
grade-doubtful = ? It looks like a mistake, though that is an estimate.
grade-unexamined = … There was no time to grade this move.
