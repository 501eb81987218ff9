# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_maze_global_optspecs
    string join \n color= h/help V/version
end

function __fish_maze_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_maze_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_maze_using_subcommand
    set -l cmd (__fish_maze_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c maze -n "__fish_maze_needs_command" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_needs_command" -s h -l help -d 'Print help'
complete -c maze -n "__fish_maze_needs_command" -s V -l version -d 'Print version'
complete -c maze -n "__fish_maze_needs_command" -f -a "solve" -d 'Solve files, directories or standard input'
complete -c maze -n "__fish_maze_needs_command" -f -a "render" -d 'Draw a maze and its route or search'
complete -c maze -n "__fish_maze_needs_command" -f -a "compare" -d 'Run every applicable algorithm side by side, on one maze or many'
complete -c maze -n "__fish_maze_needs_command" -f -a "check" -d 'Grade somebody\'s route, or a directory of them'
complete -c maze -n "__fish_maze_needs_command" -f -a "test" -d 'Run a program in any language on each maze, and grade what it prints'
complete -c maze -n "__fish_maze_needs_command" -f -a "generate" -d 'Make mazes from a seed'
complete -c maze -n "__fish_maze_needs_command" -f -a "convert" -d 'Write mazes in another format'
complete -c maze -n "__fish_maze_needs_command" -f -a "stats" -d 'Describe mazes as graphs, and find duplicates'
complete -c maze -n "__fish_maze_needs_command" -f -a "schema" -d 'Print the JSON Schema of the lines that a command prints with --json'
complete -c maze -n "__fish_maze_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c maze -n "__fish_maze_needs_command" -f -a "man" -d 'Print the manual page'
complete -c maze -n "__fish_maze_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c maze -n "__fish_maze_using_subcommand solve" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l index -d 'Take only this one of each file\'s mazes or queries, from 0' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l order -d 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l turn-cost -d 'Charge N for each quarter turn' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l facing -d 'The heading at the start: up, left, down or right. Without it the first heading is free' -r
complete -c maze -n "__fish_maze_using_subcommand solve" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand solve" -s a -l algorithm -d 'The search to run. The default is auto' -r -f -a "auto\t'The fastest that guarantees a shortest route'
dfs\t'Depth-first search: take the first open direction, and retreat from dead ends'
bfs\t'Breadth-first search: spread out a step at a time, which finds the fewest steps'
bidirectional\t'Bidirectional breadth-first search: spread from both ends in turn until they meet'
dijkstra\t'Dijkstra\'s algorithm: expand the cheapest cell first'
astar\t'A*: expand first the cell whose cost plus open-ground distance to the goal is least'
greedy\t'Greedy best-first search: expand first the cell that looks nearest the goal'
jps\t'Jump point search: A* that leaps over open ground and stops at the corners of walls'
fringe\t'Fringe search: A* in waves under a rising bound, with no priority queue'
sweep\t'Breadth-first search from both ends that fills dead ends and takes many cells at once'
buckets\t'A* that expands a whole bucket of nearly equal cells at a time, for weights and turns'
dead-end-fill\t'Dead-end filling: fill each dead end back to its junction, then search what is left'
left-wall\t'Wall follower: walk with the left hand on a wall'
right-wall\t'Wall follower: walk with the right hand on a wall'
pledge\t'Pledge\'s algorithm: hold a course, and follow each wall until the turns sum to zero'
tremaux\t'Trémaux\'s algorithm: mark each passage walked, and walk none more than twice'
flood-fill\t'Micromouse flood fill: head for the goal as if unseen walls were absent, and replan'"
complete -c maze -n "__fish_maze_using_subcommand solve" -l queries -d 'Answer the queries in FILE, one start and goal to a line, on each maze' -r -F
complete -c maze -n "__fish_maze_using_subcommand solve" -l prepare -d 'Whether to build an index first. auto does when the queries repay it' -r -f -a "auto\t'When a maze has enough queries to repay it'
always\t'For every maze'
never\t'For none'"
complete -c maze -n "__fish_maze_using_subcommand solve" -l notation -d 'Print each route as moves: alone, or as a field of its record' -r -f -a "letters\t'U, D, L or R for each step'
robot\t'F, L and R, for a robot that starts out as --facing says'"
complete -c maze -n "__fish_maze_using_subcommand solve" -l expect -d 'List what differs from an earlier --json output, and exit with 1 if anything does' -r -F
complete -c maze -n "__fish_maze_using_subcommand solve" -l report -d 'Also write one page for the whole batch' -r -F
complete -c maze -n "__fish_maze_using_subcommand solve" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand solve" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand solve" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand solve" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand solve" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand solve" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand solve" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand solve" -l fewest-turns -d 'Among the shortest routes, take one with the fewest turns'
complete -c maze -n "__fish_maze_using_subcommand solve" -l closest -d 'Where there is no route, add the route to the reachable cell nearest the goal'
complete -c maze -n "__fish_maze_using_subcommand solve" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand solve" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand solve" -l no-path -d 'Leave routes out'
complete -c maze -n "__fish_maze_using_subcommand solve" -l trace -d 'Show every event of the search, in order'
complete -c maze -n "__fish_maze_using_subcommand solve" -l timings -d 'Add times, which differ from run to run'
complete -c maze -n "__fish_maze_using_subcommand solve" -l animate -d 'Replay the search of one maze in the terminal'
complete -c maze -n "__fish_maze_using_subcommand solve" -l expect-routes -d 'With --expect, compare routes as well as status and cost'
complete -c maze -n "__fish_maze_using_subcommand solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand render" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l index -d 'Which of the file\'s mazes or queries, from 0, if it has several' -r
complete -c maze -n "__fish_maze_using_subcommand render" -s o -l output -d 'The file to write: .png, .svg, .gif, .html, .txt or .dot. For many mazes, a directory' -r -F
complete -c maze -n "__fish_maze_using_subcommand render" -l to -d 'The kind of file [default: from the extension of OUT, or png in a directory]' -r -f -a "png\t''
svg\t''
gif\t''
html\t''
txt\t''
dot\t''"
complete -c maze -n "__fish_maze_using_subcommand render" -l route -d 'Draw the answer in this file, as `maze check` reads it, and where it goes wrong' -r -F
complete -c maze -n "__fish_maze_using_subcommand render" -l notation -d 'How that answer is written, where that is ambiguous' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l show -d 'What to show [default: search with --algorithm or in a replay, otherwise route]' -r -f -a "maze\t'The maze and its endpoints alone: a puzzle to hand out'
route\t'The route'
search\t'The route, and what the search visited, queued and abandoned'
heat\t'The route, and each cell\'s distance from the start'"
complete -c maze -n "__fish_maze_using_subcommand render" -l step -d 'Stop a still picture of the search after N events' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l race -d 'Race these algorithms side by side on a page' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l seconds -d 'How long a GIF takes, up to 600 [default: 8, or less for a short search]' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l cell-size -d 'The pixels from one cell to the next [default: whatever suits the maze]' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l order -d 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l turn-cost -d 'Charge N for each quarter turn' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l facing -d 'The heading at the start: up, left, down or right. Without it the first heading is free' -r
complete -c maze -n "__fish_maze_using_subcommand render" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand render" -s a -l algorithm -d 'The search to run. The default is auto' -r -f -a "auto\t'The fastest that guarantees a shortest route'
dfs\t'Depth-first search: take the first open direction, and retreat from dead ends'
bfs\t'Breadth-first search: spread out a step at a time, which finds the fewest steps'
bidirectional\t'Bidirectional breadth-first search: spread from both ends in turn until they meet'
dijkstra\t'Dijkstra\'s algorithm: expand the cheapest cell first'
astar\t'A*: expand first the cell whose cost plus open-ground distance to the goal is least'
greedy\t'Greedy best-first search: expand first the cell that looks nearest the goal'
jps\t'Jump point search: A* that leaps over open ground and stops at the corners of walls'
fringe\t'Fringe search: A* in waves under a rising bound, with no priority queue'
sweep\t'Breadth-first search from both ends that fills dead ends and takes many cells at once'
buckets\t'A* that expands a whole bucket of nearly equal cells at a time, for weights and turns'
dead-end-fill\t'Dead-end filling: fill each dead end back to its junction, then search what is left'
left-wall\t'Wall follower: walk with the left hand on a wall'
right-wall\t'Wall follower: walk with the right hand on a wall'
pledge\t'Pledge\'s algorithm: hold a course, and follow each wall until the turns sum to zero'
tremaux\t'Trémaux\'s algorithm: mark each passage walked, and walk none more than twice'
flood-fill\t'Micromouse flood fill: head for the goal as if unseen walls were absent, and replan'"
complete -c maze -n "__fish_maze_using_subcommand render" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand render" -l dark -d 'Use light walls on a dark ground'
complete -c maze -n "__fish_maze_using_subcommand render" -l redraw -d 'Draw the walls afresh, instead of on the picture that the maze came from'
complete -c maze -n "__fish_maze_using_subcommand render" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand render" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand render" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand render" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand render" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand render" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand render" -l fewest-turns -d 'Among the shortest routes, take one with the fewest turns'
complete -c maze -n "__fish_maze_using_subcommand render" -l closest -d 'Where there is no route, draw the route to the reachable cell nearest the goal'
complete -c maze -n "__fish_maze_using_subcommand render" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand compare" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l index -d 'Take only this one of each file\'s mazes or queries, from 0' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l order -d 'The direction priority of dfs, bfs and others that have one. The default is up,left,down,right' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l turn-cost -d 'Charge N for each quarter turn' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l facing -d 'The heading at the start: up, left, down or right. Without it the first heading is free' -r
complete -c maze -n "__fish_maze_using_subcommand compare" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand compare" -s a -l algorithm -d 'The search to run. The default is auto' -r -f -a "auto\t'The fastest that guarantees a shortest route'
dfs\t'Depth-first search: take the first open direction, and retreat from dead ends'
bfs\t'Breadth-first search: spread out a step at a time, which finds the fewest steps'
bidirectional\t'Bidirectional breadth-first search: spread from both ends in turn until they meet'
dijkstra\t'Dijkstra\'s algorithm: expand the cheapest cell first'
astar\t'A*: expand first the cell whose cost plus open-ground distance to the goal is least'
greedy\t'Greedy best-first search: expand first the cell that looks nearest the goal'
jps\t'Jump point search: A* that leaps over open ground and stops at the corners of walls'
fringe\t'Fringe search: A* in waves under a rising bound, with no priority queue'
sweep\t'Breadth-first search from both ends that fills dead ends and takes many cells at once'
buckets\t'A* that expands a whole bucket of nearly equal cells at a time, for weights and turns'
dead-end-fill\t'Dead-end filling: fill each dead end back to its junction, then search what is left'
left-wall\t'Wall follower: walk with the left hand on a wall'
right-wall\t'Wall follower: walk with the right hand on a wall'
pledge\t'Pledge\'s algorithm: hold a course, and follow each wall until the turns sum to zero'
tremaux\t'Trémaux\'s algorithm: mark each passage walked, and walk none more than twice'
flood-fill\t'Micromouse flood fill: head for the goal as if unseen walls were absent, and replan'"
complete -c maze -n "__fish_maze_using_subcommand compare" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand compare" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand compare" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand compare" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand compare" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand compare" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand compare" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand compare" -l fewest-turns -d 'Among the shortest routes, take one with the fewest turns'
complete -c maze -n "__fish_maze_using_subcommand compare" -l all-orders -d 'Run dfs, or the --algorithm, under each of the 24 direction priorities'
complete -c maze -n "__fish_maze_using_subcommand compare" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand compare" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand compare" -l timings -d 'Add times, which differ from run to run'
complete -c maze -n "__fish_maze_using_subcommand compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand check" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l notation -d 'How the answer is written, where that is ambiguous' -r -f -a "letters\t'UDLR, NESW or arrows, one step to a letter'
words\t'up, north or NE, one step to a word'
robot\t'F steps forward, and L and R turn on the spot'
cells\t'row,col counted from 0'
cells-from-1\t'row,col counted from 1'
xy\t'x,y (column first) counted from 0'
xy-from-1\t'x,y (column first) counted from 1'
xy-from-bottom\t'x,y counted from 0 at the bottom left'
names\t'the nodes of a graph'
json\t'a record of `maze solve --json`, or an object with a path'
drawing\t'the maze with the route marked on it'"
complete -c maze -n "__fish_maze_using_subcommand check" -l answer-pattern -d 'Grade only the last match of this in each answer, or that match\'s first group' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l answer-field -d 'Grade only this field of a JSON record, where a label lies beside the answer' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l visits -d 'The answer lists cells in the order visited; hold it to this search' -r -f -a "dfs\t''
bfs\t''
bidirectional\t''
dijkstra\t''
astar\t''
greedy\t''
jps\t''
dead-end-fill\t''
left-wall\t''
right-wall\t''
pledge\t''
tremaux\t''
flood-fill\t''"
complete -c maze -n "__fish_maze_using_subcommand check" -l order -d 'The direction priority of that search [default: up,left,down,right]' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l index -d 'Which of the file\'s mazes or queries, from 0, if it has several' -r
complete -c maze -n "__fish_maze_using_subcommand check" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand check" -l turn-cost -d 'Charge N for each quarter turn' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l facing -d 'The heading at the start: up, left, down or right. Without it the first heading is free' -r
complete -c maze -n "__fish_maze_using_subcommand check" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand check" -l groups -d 'Take each folder or .jsonl file in ROUTE for a student or model, and print a gradebook'
complete -c maze -n "__fish_maze_using_subcommand check" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand check" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand check" -l any-route -d 'Accept any legal route to the goal, however long'
complete -c maze -n "__fish_maze_using_subcommand check" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand check" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand check" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand check" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand check" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand check" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand check" -l fewest-turns -d 'Among the shortest routes, take one with the fewest turns'
complete -c maze -n "__fish_maze_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand test" -l as -d 'Hand each maze over in this format [default: the file\'s own bytes, or text]' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
movingai\t'A Moving AI benchmark map, solved with eight moves'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand test" -l timeout -d 'The time that each run may take' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l generate -d 'In place of paths, N mazes of growing size, with loops, odd ends and unsolvable ones' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l seed -d 'The same seed generates the same mazes [default: 0]' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l shrink -d 'Reduce the first failing maze while it fails in the same way, and write it to OUT' -r -F
complete -c maze -n "__fish_maze_using_subcommand test" -l snapshots -d 'Hold each answer, drawn on its maze, to a text file in DIR' -r -F
complete -c maze -n "__fish_maze_using_subcommand test" -l protocol -d 'Drive a mouse that was written for the mms simulator, and score it' -r -f -a "mms\t''"
complete -c maze -n "__fish_maze_using_subcommand test" -l max-moves -d 'Stop the mouse after N moves and turns [default: 40 for each cell]' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l replay -d 'Draw its run on the first failing maze, or else the first, as .html, .gif, .png or .svg' -r -F
complete -c maze -n "__fish_maze_using_subcommand test" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l notation -d 'How the answer is written, where that is ambiguous' -r -f -a "letters\t'UDLR, NESW or arrows, one step to a letter'
words\t'up, north or NE, one step to a word'
robot\t'F steps forward, and L and R turn on the spot'
cells\t'row,col counted from 0'
cells-from-1\t'row,col counted from 1'
xy\t'x,y (column first) counted from 0'
xy-from-1\t'x,y (column first) counted from 1'
xy-from-bottom\t'x,y counted from 0 at the bottom left'
names\t'the nodes of a graph'
json\t'a record of `maze solve --json`, or an object with a path'
drawing\t'the maze with the route marked on it'"
complete -c maze -n "__fish_maze_using_subcommand test" -l answer-pattern -d 'Grade only the last match of this in each answer, or that match\'s first group' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l answer-field -d 'Grade only this field of a JSON record, where a label lies beside the answer' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l visits -d 'The answer lists cells in the order visited; hold it to this search' -r -f -a "dfs\t''
bfs\t''
bidirectional\t''
dijkstra\t''
astar\t''
greedy\t''
jps\t''
dead-end-fill\t''
left-wall\t''
right-wall\t''
pledge\t''
tremaux\t''
flood-fill\t''"
complete -c maze -n "__fish_maze_using_subcommand test" -l order -d 'The direction priority of that search [default: up,left,down,right]' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l index -d 'Which of the file\'s mazes or queries, from 0, if it has several' -r
complete -c maze -n "__fish_maze_using_subcommand test" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand test" -l turn-cost -d 'Charge N for each quarter turn' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l facing -d 'The heading at the start: up, left, down or right. Without it the first heading is free' -r
complete -c maze -n "__fish_maze_using_subcommand test" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand test" -l update -d 'Write the snapshots that are new or different, instead of failing'
complete -c maze -n "__fish_maze_using_subcommand test" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand test" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand test" -l any-route -d 'Accept any legal route to the goal, however long'
complete -c maze -n "__fish_maze_using_subcommand test" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand test" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand test" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand test" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand test" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand test" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand test" -l fewest-turns -d 'Among the shortest routes, take one with the fewest turns'
complete -c maze -n "__fish_maze_using_subcommand test" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand generate" -s a -l algorithm -d 'How to make it' -r -f -a "backtracker\t'Long winding corridors and few dead ends'
kruskal\t'Walls fall in random order: many short dead ends'
prim\t'Spreads from one room: direct routes and very many dead ends'
wilson\t'Every perfect maze is equally likely, by loop-erased walks'
aldous-broder\t'Every perfect maze is equally likely, by one slow random walk'
eller\t'Built a row at a time'
hunt-and-kill\t'Long corridors, each begun at the first room left over'
growing-tree\t'Grows from its newest room or, one time in four, from any'
binary-tree\t'Each room opens up or left: a strong diagonal grain'
sidewinder\t'Runs along each row, each with one way up'
recursive-division\t'Long straight walls, each with one door'
caves\t'One rounded cavern, smoothed from noise'
rooms\t'A dungeon of rectangular halls joined by corridors'
obstacles\t'An open field with blocks scattered at random'
micromouse\t'A contest maze, 16 or 32 square, that defeats wall followers'"
complete -c maze -n "__fish_maze_using_subcommand generate" -l size -d 'The rooms down and across, or the tiles for caves, rooms and obstacles. For polar, the number of rings. The default is 12x20, 16x16 for micromouse, and 10 for polar' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l shape -d 'The shape of the rooms, if not square' -r -f -a "hex\t''
triangle\t''
polar\t''"
complete -c maze -n "__fish_maze_using_subcommand generate" -l levels -d 'How many levels, joined by stairs' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l seed -d 'The seed. Without it, one is chosen and shown' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l index -d 'Which maze of the seed\'s set to make, or to begin with' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l braid -d 'Open this share of dead ends into loops, from 0 to 1; alone, all of them' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l density -d 'The share of tiles that begin as rock, for caves and obstacles' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l ends -d 'Where the start and goal are' -r -f -a "usual\t''
random\t''"
complete -c maze -n "__fish_maze_using_subcommand generate" -l min-steps -d 'Make only mazes whose shortest route has at least N steps' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -s o -l output -d 'The file to write or, with --count, the directory or .jsonl file' -r -F
complete -c maze -n "__fish_maze_using_subcommand generate" -l count -d 'How many mazes to make' -r
complete -c maze -n "__fish_maze_using_subcommand generate" -l format -d 'The format [default: by the file\'s extension, or else text; json for shapes and levels]' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
movingai\t'A Moving AI benchmark map, solved with eight moves'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand generate" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand generate" -l unsolvable -d 'Wall the start off from the goal'
complete -c maze -n "__fish_maze_using_subcommand generate" -l thin -d 'Put thin walls between the rooms, instead of blocks'
complete -c maze -n "__fish_maze_using_subcommand generate" -l unique -d 'Pass over any maze whose walls an earlier one of the set has'
complete -c maze -n "__fish_maze_using_subcommand generate" -l force -d 'Replace files that exist'
complete -c maze -n "__fish_maze_using_subcommand generate" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand generate" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand generate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand convert" -l to -d 'The format to write [default: from the extension of OUT]' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
movingai\t'A Moving AI benchmark map, solved with eight moves'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand convert" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l index -d 'Take only this one of a file\'s mazes or queries, from 0' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand convert" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand convert" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand convert" -l force -d 'Replace files that exist. An input is never replaced'
complete -c maze -n "__fish_maze_using_subcommand convert" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand convert" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand convert" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand convert" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand convert" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand convert" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand convert" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand convert" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand convert" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand stats" -l include -d 'In a directory, take only the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l exclude -d 'In a directory, leave out the files that match. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -s j -l jobs -d 'The number of threads [default: one for each core]' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l start -d 'The start: ROW,COL, the symbol that marks it, or centre. On levels it is LEVEL,ROW,COL, and on a ROS map it may be in metres, as in 1.5m,-2m' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l goal -d 'A goal, likewise. It repeats, and the nearest wins' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l wall -d 'A symbol or number that is a wall. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l open -d 'A symbol or number that is open. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l crop -d 'Read only these pixels, or these lines and columns, counted from 0 with both ends included' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l tile -d 'A cell is N pixels, or N characters, across. 1 takes the file as it is' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l coords -d 'The order of bare pairs of numbers in the file' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l cost -d 'Entering a cell with this symbol costs N. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l radius -d 'Close each cell within R cells of a wall. On a ROS map it may be in metres, as in 0.2m' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l portal -d 'All cells with this symbol are one step from each other. It repeats' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l stairs -d 'The file\'s grids are levels, joined where neighbouring ones both have this symbol' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l collect -d 'Visit every cell with this symbol, of up to 20, before finishing at a goal' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l moves -d 'Allow four moves, or diagonals too at a cost of √2. The default is 4, and 8 for Moving AI' -r
complete -c maze -n "__fish_maze_using_subcommand stats" -l format -d 'Read files as this format, instead of detecting it' -r -f -a "png\t'a PNG picture; written with one pixel to a cell'
picture\t'a drawing in GIF, BMP, JPEG, WebP or PNM'
pixels\t'any picture just as it is: each dark pixel a wall, each light one open'
npy\t'A NumPy array of numbers or characters, or an .npz archive of them'
maz\t'A binary micromouse maze, 16 or 32 cells square'
ros\t'a ROS occupancy map: YAML that names a picture'
movingai\t'A Moving AI benchmark map, solved with eight moves'
scenario\t'Moving AI queries with their published lengths, for the map beside them'
pyamaze\t'The CSV of the pyamaze package, a line for each cell'
node-link\t'A graph as the JSON of networkx and d3'
json\t'JSON: our own form, which holds any maze, or any document with a grid in it'
dot\t'A graph in the language of Graphviz'
edges\t'A graph as a table headed source,target and perhaps weight'
num\t'A micromouse maze as lines of X Y N E S W'
hex\t'A hexadecimal digit of walls for each cell, then the entry and exit as x,y'
micromouse\t'Micromouse contest text, drawn with o---o'
lines\t'Thin walls drawn with +--+, box characters or |_'
array\t'An array from C, Java, Python or the like, with its brackets and comments'
csv\t'A table with commas, semicolons or tabs between its cells'
matrix\t'A grid of numbers, like 1 for a wall and 0 for an open cell'
text\t'A grid of characters, like # for a wall, S for the start and E for the goal'"
complete -c maze -n "__fish_maze_using_subcommand stats" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand stats" -l symmetry -d 'Count a maze\'s rotations and reflections as its duplicates'
complete -c maze -n "__fish_maze_using_subcommand stats" -l json -d 'Print JSON Lines: the records, then a summary'
complete -c maze -n "__fish_maze_using_subcommand stats" -l csv -d 'Print CSV: a header, then a row for each record'
complete -c maze -n "__fish_maze_using_subcommand stats" -l summary -d 'Leave out the line for each maze'
complete -c maze -n "__fish_maze_using_subcommand stats" -l weights -d 'Numbers are the cost of entering a cell, and 0 is a wall'
complete -c maze -n "__fish_maze_using_subcommand stats" -l directed -d 'Each row of a table of edges leads one way, from its source to its target'
complete -c maze -n "__fish_maze_using_subcommand stats" -l one-way -d 'A cell marked <, >, ^ or v can be left only that way'
complete -c maze -n "__fish_maze_using_subcommand stats" -l wrap -d 'Opposite edges join'
complete -c maze -n "__fish_maze_using_subcommand stats" -l keys -d 'A small letter is a key, and its capital a door that opens once the key is visited'
complete -c maze -n "__fish_maze_using_subcommand stats" -l cut-corners -d 'Allow a diagonal even when the cells beside it are blocked'
complete -c maze -n "__fish_maze_using_subcommand stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c maze -n "__fish_maze_using_subcommand schema" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand schema" -s h -l help -d 'Print help'
complete -c maze -n "__fish_maze_using_subcommand completions" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand completions" -s h -l help -d 'Print help'
complete -c maze -n "__fish_maze_using_subcommand man" -l color -d 'When to use colour' -r -f -a "auto\t''
always\t''
never\t''"
complete -c maze -n "__fish_maze_using_subcommand man" -s h -l help -d 'Print help'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "solve" -d 'Solve files, directories or standard input'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "render" -d 'Draw a maze and its route or search'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "compare" -d 'Run every applicable algorithm side by side, on one maze or many'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "check" -d 'Grade somebody\'s route, or a directory of them'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "test" -d 'Run a program in any language on each maze, and grade what it prints'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "generate" -d 'Make mazes from a seed'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "convert" -d 'Write mazes in another format'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "stats" -d 'Describe mazes as graphs, and find duplicates'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "schema" -d 'Print the JSON Schema of the lines that a command prints with --json'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "man" -d 'Print the manual page'
complete -c maze -n "__fish_maze_using_subcommand help; and not __fish_seen_subcommand_from solve render compare check test generate convert stats schema completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
