# Adds up the workers' counts for fuzz/run. Each row is a topic, a value and a count, between tabs.
BEGIN { FS = "\t" }
NF != 3 { next }
$1 == "instructions" && !(($1, $2) in total) { sets[++set_count] = $2 }
$1 == "moves" { all += $3; if ($2 >= 5) deep += $3 }
$1 !~ /^(sizes|moves|as judged|instructions)$/ {
    if (!($1 in least)) { topics[++topic_count] = $1; least[$1] = most[$1] = $2 }
    if ($2 + 0 < least[$1] + 0) least[$1] = $2
    if ($2 + 0 > most[$1] + 0) most[$1] = $2
}
{ total[$1, $2] += $3 }

function spread(topic, first, last,    value, line) {
    for (value = first; value <= last; value++) line = line " " value ":" (total[topic, value] + 0)
    return topic line
}

END {
    if (all) {
        print spread("sizes", 1, 20)
        printf "%s (%.0f%% at five or more)\n", spread("moves", 0, 10), 100 * deep / all
        printf "20×20 at five moves: %.1f%%\n", 100 * total["as judged", 1] / all
    }
    for (i = 1; i <= set_count; i++) line = line " " sets[i] ":" total["instructions", sets[i]]
    if (set_count) print "instructions" line
    for (i = 1; i <= topic_count; i++) print topics[i] ": " least[topics[i]] " to " most[topics[i]]
}
