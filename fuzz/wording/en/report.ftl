boards =
    { $count } { $count ->
        [one] board
       *[other] boards
    }
moves =
    { $count } { $count ->
        [one] move
       *[other] moves
    }
up = up
down = down
left = left
right = right
and = { $first } and { $second }
what-a-pin-is = A board pins a sequence if no other wins it, so a program that skips that one fails.
no-move = no move
start = start
cell = row { $row }, column { $column }
and-more = and { $count } more
marked-cells = The marked cells differ: { $cells }.
input = Input:
rest-as-text = The rest, as text
copy = Copy
in-dispute = in dispute
just-merged = just merged
previous = ‹ Previous
next = Next ›
framed-tile = A framed tile has just merged. The arrow keys step too.
wrote-page = Wrote { $file }
warning = warning:
error = error:
cannot-write-output = cannot write the output: { $error }
cannot-catch-interrupt = cannot catch Ctrl-C
cannot-start-threads = cannot start the worker threads
behaves-like = Behaves like { $fault }{ $circumstances }
or-like = Or like { $fault }{ $circumstances }
trying-in-order = , trying { $order }
for-directions = , for { $directions }
or-for = { $first }, or { $second }
fix = Fix: { $hint }
copied = Copied
