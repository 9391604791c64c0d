grade-of = The grade of { $boards }
grade-fails = FAIL
wrong-among =
    { $count } wrong stated { $count ->
        [one] answer
       *[other] answers
    } among { $boards }
graded-at-five = Graded at five moves, being too deep for the fault model: { $capped }
wrong-stated = Wrong stated answers
not-for-the-judge = Boards that the judge could not send
add-nothing = Boards that add nothing to those before them
more-are-listed = and { $count } more, which --json and --html list
the-others = The others:
variants-caught = Fault variants caught by the final answer: { $caught } of { $all }
nothing-written = No variant was missed, so nothing was written.
wrote-boards = Wrote { $boards } for the variants missed, from { $first } on
complete-hint = --complete DIR writes boards that catch the rest.
default-variant = the default
all-variants = every variant ({ $all })
missed-heading = Missed
passes-your-tests = A program with this mistake passes your tests
directions-or-orders = Missed variants, by direction or search order
partly-missed = { $id } ({ $missed } of { $all })
caught = Caught:
missed-in-part = Missed in part:
missed = Missed:
sequences-pinned = Move sequences pinned: { $pinned } of the { $possible } that can be
key-to-sequences = A row is the first two moves and a column the other three, by their initials. An axis is up and down, or left and right. The last move makes the same tile either way on its axis, so U and L stand for both. ● is pinned, an empty cell is not pinned by your tests, and no board can pin a ×.
boards-by-shape = Boards by moves \ N
grading = grading, boards:
interrupted-writing = interrupted; every test written so far is whole
mistakes-heading = Known mistakes
what-a-variant-is = A variant is a known mistake as it is made in certain directions, or with a certain order of search. Your tests catch one if it gives a wrong answer on any of them.
sequences-heading = Move sequences
shapes-heading = Sizes and move counts
key-to-shapes = How many of your boards have each N (columns) and move count (rows). A dot is none.
