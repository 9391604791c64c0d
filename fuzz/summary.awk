# Reads the workers' logs for fuzz/run. `want` is `cases`, `coverage` or `report`.

# Each count is a running total, so a worker's last one stands.
/^#[0-9]+\t/ { cases[FILENAME] = substr($1, 2) }
/^stat::number_of_executed_units:/ { cases[FILENAME] = $2 }
/^(sizes|moves|instructions) / { latest[FILENAME, $1] = $0 }
/^moves / {
    cases[FILENAME] = 0
    for (i = 2; i <= NF; i++) cases[FILENAME] += substr($i, index($i, ":") + 1)
}

# A report is all that a worker printed after libFuzzer's last line of progress.
/^(#[0-9]+\t|sizes |moves |instructions |INFO: )/ { report = ""; next }
!/^(stat::|MS: |0x|artifact_prefix|Base64: |NOTE: | +Combine libFuzzer)/ { report = report $0 "\n" }

function spread(name, first, last,    value, line) {
    for (value = first; value <= last; value++) line = line " " value ":" (total[name, value] + 0)
    return line
}

END {
    if (want == "report") printf "%s", report
    if (want == "cases") {
        for (worker in cases) sum += cases[worker]
        printf "%.0f\n", sum
    }
    if (want != "coverage") exit
    for (key in latest) {
        fields = split(latest[key], field, " ")
        for (i = 2; i <= fields; i++) {
            split(field[i], pair, ":")
            if (field[1] == "instructions" && !((field[1], pair[1]) in total)) sets[++set_count] = pair[1]
            total[field[1], pair[1]] += pair[2]
            if (field[1] == "moves") { all += pair[2]; if (pair[1] + 0 >= 5) deep += pair[2] }
        }
    }
    if (!all) exit
    print "sizes" spread("sizes", 1, 20)
    printf "moves%s (%.0f%% at five or more)\n", spread("moves", 0, 10), 100 * deep / all
    for (i = 1; i <= set_count; i++) line = line " " sets[i] ":" total["instructions", sets[i]]
    print "instructions" line
}
