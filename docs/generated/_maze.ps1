
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'maze' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'maze'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'maze' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Solve files, directories or standard input')
            [CompletionResult]::new('render', 'render', [CompletionResultType]::ParameterValue, 'Draw a maze and its route or search')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Run every applicable algorithm side by side, on one maze or many')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Grade somebody''s route, or a directory of them')
            [CompletionResult]::new('test', 'test', [CompletionResultType]::ParameterValue, 'Run a program in any language on each maze, and grade what it prints')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make mazes from a seed')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write mazes in another format')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Describe mazes as graphs, and find duplicates')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print the JSON Schema of the lines that a command prints with --json')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'maze;solve' {
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Take only this one of each file''s mazes or queries, from 0')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right')
            [CompletionResult]::new('--turn-cost', '--turn-cost', [CompletionResultType]::ParameterName, 'Charge N for each quarter turn')
            [CompletionResult]::new('--facing', '--facing', [CompletionResultType]::ParameterName, 'The heading at the start: up, left, down or right. Without it the first heading is free')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--algorithm', '--algorithm', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--queries', '--queries', [CompletionResultType]::ParameterName, 'Answer the queries in FILE, one start and goal to a line, on each maze')
            [CompletionResult]::new('--prepare', '--prepare', [CompletionResultType]::ParameterName, 'Whether to build an index first. auto does when the queries repay it')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'Print each route as moves: alone, or as a field of its record')
            [CompletionResult]::new('--expect', '--expect', [CompletionResultType]::ParameterName, 'List what differs from an earlier --json output, and exit with 1 if anything does')
            [CompletionResult]::new('--report', '--report', [CompletionResultType]::ParameterName, 'Also write one page for the whole batch')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--fewest-turns', '--fewest-turns', [CompletionResultType]::ParameterName, 'Among the shortest routes, take one with the fewest turns')
            [CompletionResult]::new('--closest', '--closest', [CompletionResultType]::ParameterName, 'Where there is no route, add the route to the reachable cell nearest the goal')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('--no-path', '--no-path', [CompletionResultType]::ParameterName, 'Leave routes out')
            [CompletionResult]::new('--trace', '--trace', [CompletionResultType]::ParameterName, 'Show every event of the search, in order')
            [CompletionResult]::new('--timings', '--timings', [CompletionResultType]::ParameterName, 'Add times, which differ from run to run')
            [CompletionResult]::new('--animate', '--animate', [CompletionResultType]::ParameterName, 'Replay the search of one maze in the terminal')
            [CompletionResult]::new('--expect-routes', '--expect-routes', [CompletionResultType]::ParameterName, 'With --expect, compare routes as well as status and cost')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;render' {
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Which of the file''s mazes or queries, from 0, if it has several')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write: .png, .svg, .gif, .html, .txt or .dot. For many mazes, a directory')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The file to write: .png, .svg, .gif, .html, .txt or .dot. For many mazes, a directory')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The kind of file [default: from the extension of OUT, or png in a directory]')
            [CompletionResult]::new('--route', '--route', [CompletionResultType]::ParameterName, 'Draw the answer in this file, as `maze check` reads it, and where it goes wrong')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How that answer is written, where that is ambiguous')
            [CompletionResult]::new('--show', '--show', [CompletionResultType]::ParameterName, 'What to show [default: search with --algorithm or in a replay, otherwise route]')
            [CompletionResult]::new('--step', '--step', [CompletionResultType]::ParameterName, 'Stop a still picture of the search after N events')
            [CompletionResult]::new('--race', '--race', [CompletionResultType]::ParameterName, 'Race these algorithms side by side on a page')
            [CompletionResult]::new('--seconds', '--seconds', [CompletionResultType]::ParameterName, 'How long a GIF takes, up to 600 [default: 8, or less for a short search]')
            [CompletionResult]::new('--cell-size', '--cell-size', [CompletionResultType]::ParameterName, 'The pixels from one cell to the next [default: whatever suits the maze]')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right')
            [CompletionResult]::new('--turn-cost', '--turn-cost', [CompletionResultType]::ParameterName, 'Charge N for each quarter turn')
            [CompletionResult]::new('--facing', '--facing', [CompletionResultType]::ParameterName, 'The heading at the start: up, left, down or right. Without it the first heading is free')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--algorithm', '--algorithm', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--dark', '--dark', [CompletionResultType]::ParameterName, 'Use light walls on a dark ground')
            [CompletionResult]::new('--redraw', '--redraw', [CompletionResultType]::ParameterName, 'Draw the walls afresh, instead of on the picture that the maze came from')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--fewest-turns', '--fewest-turns', [CompletionResultType]::ParameterName, 'Among the shortest routes, take one with the fewest turns')
            [CompletionResult]::new('--closest', '--closest', [CompletionResultType]::ParameterName, 'Where there is no route, draw the route to the reachable cell nearest the goal')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;compare' {
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Take only this one of each file''s mazes or queries, from 0')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right')
            [CompletionResult]::new('--turn-cost', '--turn-cost', [CompletionResultType]::ParameterName, 'Charge N for each quarter turn')
            [CompletionResult]::new('--facing', '--facing', [CompletionResultType]::ParameterName, 'The heading at the start: up, left, down or right. Without it the first heading is free')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--algorithm', '--algorithm', [CompletionResultType]::ParameterName, 'The search to run. The default is auto')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--fewest-turns', '--fewest-turns', [CompletionResultType]::ParameterName, 'Among the shortest routes, take one with the fewest turns')
            [CompletionResult]::new('--all-orders', '--all-orders', [CompletionResultType]::ParameterName, 'Run dfs, or the --algorithm, under each of the 24 direction priorities')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('--timings', '--timings', [CompletionResultType]::ParameterName, 'Add times, which differ from run to run')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;check' {
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How the answer is written, where that is ambiguous')
            [CompletionResult]::new('--answer-pattern', '--answer-pattern', [CompletionResultType]::ParameterName, 'Grade only the last match of this in each answer, or that match''s first group')
            [CompletionResult]::new('--answer-field', '--answer-field', [CompletionResultType]::ParameterName, 'Grade only this field of a JSON record, where a label lies beside the answer')
            [CompletionResult]::new('--visits', '--visits', [CompletionResultType]::ParameterName, 'The answer lists cells in the order visited; hold it to this search')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'The direction priority of that search [default: up,left,down,right]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Which of the file''s mazes or queries, from 0, if it has several')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('--turn-cost', '--turn-cost', [CompletionResultType]::ParameterName, 'Charge N for each quarter turn')
            [CompletionResult]::new('--facing', '--facing', [CompletionResultType]::ParameterName, 'The heading at the start: up, left, down or right. Without it the first heading is free')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--groups', '--groups', [CompletionResultType]::ParameterName, 'Take each folder or .jsonl file in ROUTE for a student or model, and print a gradebook')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('--any-route', '--any-route', [CompletionResultType]::ParameterName, 'Accept any legal route to the goal, however long')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--fewest-turns', '--fewest-turns', [CompletionResultType]::ParameterName, 'Among the shortest routes, take one with the fewest turns')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;test' {
            [CompletionResult]::new('--as', '--as', [CompletionResultType]::ParameterName, 'Hand each maze over in this format [default: the file''s own bytes, or text]')
            [CompletionResult]::new('--timeout', '--timeout', [CompletionResultType]::ParameterName, 'The time that each run may take')
            [CompletionResult]::new('--generate', '--generate', [CompletionResultType]::ParameterName, 'In place of paths, N mazes of growing size, with loops, odd ends and unsolvable ones')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The same seed generates the same mazes [default: 0]')
            [CompletionResult]::new('--shrink', '--shrink', [CompletionResultType]::ParameterName, 'Reduce the first failing maze while it fails in the same way, and write it to OUT')
            [CompletionResult]::new('--snapshots', '--snapshots', [CompletionResultType]::ParameterName, 'Hold each answer, drawn on its maze, to a text file in DIR')
            [CompletionResult]::new('--protocol', '--protocol', [CompletionResultType]::ParameterName, 'Drive a mouse that was written for the mms simulator, and score it')
            [CompletionResult]::new('--max-moves', '--max-moves', [CompletionResultType]::ParameterName, 'Stop the mouse after N moves and turns [default: 40 for each cell]')
            [CompletionResult]::new('--replay', '--replay', [CompletionResultType]::ParameterName, 'Draw its run on the first failing maze, or else the first, as .html, .gif, .png or .svg')
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('--notation', '--notation', [CompletionResultType]::ParameterName, 'How the answer is written, where that is ambiguous')
            [CompletionResult]::new('--answer-pattern', '--answer-pattern', [CompletionResultType]::ParameterName, 'Grade only the last match of this in each answer, or that match''s first group')
            [CompletionResult]::new('--answer-field', '--answer-field', [CompletionResultType]::ParameterName, 'Grade only this field of a JSON record, where a label lies beside the answer')
            [CompletionResult]::new('--visits', '--visits', [CompletionResultType]::ParameterName, 'The answer lists cells in the order visited; hold it to this search')
            [CompletionResult]::new('--order', '--order', [CompletionResultType]::ParameterName, 'The direction priority of that search [default: up,left,down,right]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Which of the file''s mazes or queries, from 0, if it has several')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('--turn-cost', '--turn-cost', [CompletionResultType]::ParameterName, 'Charge N for each quarter turn')
            [CompletionResult]::new('--facing', '--facing', [CompletionResultType]::ParameterName, 'The heading at the start: up, left, down or right. Without it the first heading is free')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--update', '--update', [CompletionResultType]::ParameterName, 'Write the snapshots that are new or different, instead of failing')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('--any-route', '--any-route', [CompletionResultType]::ParameterName, 'Accept any legal route to the goal, however long')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--fewest-turns', '--fewest-turns', [CompletionResultType]::ParameterName, 'Among the shortest routes, take one with the fewest turns')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;generate' {
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'How to make it')
            [CompletionResult]::new('--algorithm', '--algorithm', [CompletionResultType]::ParameterName, 'How to make it')
            [CompletionResult]::new('--size', '--size', [CompletionResultType]::ParameterName, 'The rooms down and across, or the tiles for caves, rooms and obstacles. For polar, the number of rings. The default is 12x20, 16x16 for micromouse, and 10 for polar')
            [CompletionResult]::new('--shape', '--shape', [CompletionResultType]::ParameterName, 'The shape of the rooms, if not square')
            [CompletionResult]::new('--levels', '--levels', [CompletionResultType]::ParameterName, 'How many levels, joined by stairs')
            [CompletionResult]::new('--seed', '--seed', [CompletionResultType]::ParameterName, 'The seed. Without it, one is chosen and shown')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Which maze of the seed''s set to make, or to begin with')
            [CompletionResult]::new('--braid', '--braid', [CompletionResultType]::ParameterName, 'Open this share of dead ends into loops, from 0 to 1; alone, all of them')
            [CompletionResult]::new('--density', '--density', [CompletionResultType]::ParameterName, 'The share of tiles that begin as rock, for caves and obstacles')
            [CompletionResult]::new('--ends', '--ends', [CompletionResultType]::ParameterName, 'Where the start and goal are')
            [CompletionResult]::new('--min-steps', '--min-steps', [CompletionResultType]::ParameterName, 'Make only mazes whose shortest route has at least N steps')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'The file to write or, with --count, the directory or .jsonl file')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'The file to write or, with --count, the directory or .jsonl file')
            [CompletionResult]::new('--count', '--count', [CompletionResultType]::ParameterName, 'How many mazes to make')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The format [default: by the file''s extension, or else text; json for shapes and levels]')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--unsolvable', '--unsolvable', [CompletionResultType]::ParameterName, 'Wall the start off from the goal')
            [CompletionResult]::new('--thin', '--thin', [CompletionResultType]::ParameterName, 'Put thin walls between the rooms, instead of blocks')
            [CompletionResult]::new('--unique', '--unique', [CompletionResultType]::ParameterName, 'Pass over any maze whose walls an earlier one of the set has')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace files that exist')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;convert' {
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The format to write [default: from the extension of OUT]')
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--index', '--index', [CompletionResultType]::ParameterName, 'Take only this one of a file''s mazes or queries, from 0')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace files that exist. An input is never replaced')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;stats' {
            [CompletionResult]::new('--include', '--include', [CompletionResultType]::ParameterName, 'In a directory, take only the files that match. It repeats')
            [CompletionResult]::new('--exclude', '--exclude', [CompletionResultType]::ParameterName, 'In a directory, leave out the files that match. It repeats')
            [CompletionResult]::new('-j', '-j', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--jobs', '--jobs', [CompletionResultType]::ParameterName, 'The number of threads [default: one for each core]')
            [CompletionResult]::new('--start', '--start', [CompletionResultType]::ParameterName, 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m')
            [CompletionResult]::new('--goal', '--goal', [CompletionResultType]::ParameterName, 'A goal, likewise. It repeats, and the nearest wins')
            [CompletionResult]::new('--wall', '--wall', [CompletionResultType]::ParameterName, 'A symbol or number that is a wall. It repeats')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'A symbol or number that is open. It repeats')
            [CompletionResult]::new('--crop', '--crop', [CompletionResultType]::ParameterName, 'Read only these pixels, or these lines and columns, counted from 0 with both ends included')
            [CompletionResult]::new('--tile', '--tile', [CompletionResultType]::ParameterName, 'A cell is N pixels, or N characters, across. 1 takes the file as it is')
            [CompletionResult]::new('--coords', '--coords', [CompletionResultType]::ParameterName, 'The order of bare pairs of numbers in the file')
            [CompletionResult]::new('--cost', '--cost', [CompletionResultType]::ParameterName, 'Entering a cell with this symbol costs N. It repeats')
            [CompletionResult]::new('--radius', '--radius', [CompletionResultType]::ParameterName, 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m')
            [CompletionResult]::new('--portal', '--portal', [CompletionResultType]::ParameterName, 'All cells with this symbol are one step from each other. It repeats')
            [CompletionResult]::new('--stairs', '--stairs', [CompletionResultType]::ParameterName, 'The file''s grids are levels, joined where neighbouring ones both have this symbol')
            [CompletionResult]::new('--collect', '--collect', [CompletionResultType]::ParameterName, 'Visit every cell with this symbol, of up to 20, before finishing at a goal')
            [CompletionResult]::new('--moves', '--moves', [CompletionResultType]::ParameterName, 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Read files as this format, instead of detecting it')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('--symmetry', '--symmetry', [CompletionResultType]::ParameterName, 'Count a maze''s rotations and reflections as its duplicates')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print JSON Lines: the records, then a summary')
            [CompletionResult]::new('--csv', '--csv', [CompletionResultType]::ParameterName, 'Print CSV: a header, then a row for each record')
            [CompletionResult]::new('--summary', '--summary', [CompletionResultType]::ParameterName, 'Leave out the line for each maze')
            [CompletionResult]::new('--weights', '--weights', [CompletionResultType]::ParameterName, 'Numbers are the cost of entering a cell, and 0 is a wall')
            [CompletionResult]::new('--directed', '--directed', [CompletionResultType]::ParameterName, 'Each row of a table of edges leads one way, from its source to its target')
            [CompletionResult]::new('--one-way', '--one-way', [CompletionResultType]::ParameterName, 'A cell marked <, >, ^ or v can be left only that way')
            [CompletionResult]::new('--wrap', '--wrap', [CompletionResultType]::ParameterName, 'Opposite edges join')
            [CompletionResult]::new('--keys', '--keys', [CompletionResultType]::ParameterName, 'A small letter is a key, and its capital a door that opens once the key is visited')
            [CompletionResult]::new('--cut-corners', '--cut-corners', [CompletionResultType]::ParameterName, 'Allow a diagonal even when the cells beside it are blocked')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'maze;schema' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'maze;completions' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'maze;man' {
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'When to use colour')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'maze;help' {
            [CompletionResult]::new('solve', 'solve', [CompletionResultType]::ParameterValue, 'Solve files, directories or standard input')
            [CompletionResult]::new('render', 'render', [CompletionResultType]::ParameterValue, 'Draw a maze and its route or search')
            [CompletionResult]::new('compare', 'compare', [CompletionResultType]::ParameterValue, 'Run every applicable algorithm side by side, on one maze or many')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Grade somebody''s route, or a directory of them')
            [CompletionResult]::new('test', 'test', [CompletionResultType]::ParameterValue, 'Run a program in any language on each maze, and grade what it prints')
            [CompletionResult]::new('generate', 'generate', [CompletionResultType]::ParameterValue, 'Make mazes from a seed')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write mazes in another format')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Describe mazes as graphs, and find duplicates')
            [CompletionResult]::new('schema', 'schema', [CompletionResultType]::ParameterValue, 'Print the JSON Schema of the lines that a command prints with --json')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'maze;help;solve' {
            break
        }
        'maze;help;render' {
            break
        }
        'maze;help;compare' {
            break
        }
        'maze;help;check' {
            break
        }
        'maze;help;test' {
            break
        }
        'maze;help;generate' {
            break
        }
        'maze;help;convert' {
            break
        }
        'maze;help;stats' {
            break
        }
        'maze;help;schema' {
            break
        }
        'maze;help;completions' {
            break
        }
        'maze;help;man' {
            break
        }
        'maze;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
