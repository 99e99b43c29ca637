#!/bin/sh
# --dict: its four forms of board, and its limits.
. tests/cli/lib.sh

list=$tmp/list
echo 'rise TAXES,boat;frosh annex at quit qat quite' >"$list"
found='6\t4\tTNXO/AAEI/IOSR/BFRH|'

# Each of these is the same board. It is given twice, since where a board ends matters too.
while IFS= read -r board <&3; do
    given "$board|$board" boggle --dict "$list"
    check "the board $board is read" answers "$found$found"
done 3<<'EOF'
4 4|T N X O|A A E I||I O S R|B F R H
4;4;;|T;N;X;O|A; A; E; I|I;O;S;R|B;F;R;H
tnxo/aaei/iosr/bfrh
TNXO / AAEI\t/\tIOSR /BFRH
TNXOAAEIIOSRBFRH
TNXO AAEI IOSR BFRH
t n x o a a e i i o s r b f r h
"tnxo","aaei","iosr","bfrh"
t,n,x,o\r|a,a,e,i\r|i,o,s,r\r|b,f,r,h\r|,,,\r
,,,,,,|,,T,N,X,O,|,,A,A,E,I,|,,"I","O","S","R",""|,,B,F,R,H|,,,,,,
\tT\tN\tX\tO\t\t|\tA\tA\tE\tI|\tI\tO\tS\tR|\tB\tF\tR\tH|\t\t
T,\tN,\tX,\tO|\tA,A,E,I|I,O,S,R|B,F,R,H|
T N X O|\tA A E I|\t\tI O S R|B F R H|
TNXO|\tAAEI|\tIOSR|\tBFRH|
TNXO\r|AAEI\r|IOSR\rBFRH\r|\040
EOF

given 'QuI/TE|Qu I/T E|QU I/T E|qu i|t e||quit/axxx|1 3|Q A T' boggle --dict "$list"
check 'Qu is one tile, and in a spaced row so are QU and qu' \
    answers '3\t2\tQuI/TE|3\t2\tQuI/TE|3\t2\tQuI/TE|3\t2\tQuI/TE|1\t1\tQUIT/AXXX|1\t1\tQAT|'
given 'qu/ab' boggle --dict "$list"
check 'qu in a row with no spaces is two cells' answers '0\t0\tQU/AB|'
given 'RISEX XXXXX XXXXX XXXXX XXXXX|XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXBOAT' boggle --dict "$list"
check 'one line of 25 or 36 cells is a square board' \
    answers '1\t1\tRISEX/XXXXX/XXXXX/XXXXX/XXXXX|1\t1\tXXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXBOAT|'
given 'QI/TA' boggle --dict "$list" --qu
check '--qu makes every Q a Qu tile' answers '1\t1\tQuI/TA|'
given 'TNXO/AAEI/IOSR/BFRH' boggle --dict "$list" --words
check '--words lists the words, best first' \
    answers "$found\\t2\\tFROSH|\\t2\\tTAXES|\\t1\\tBOAT|\\t1\\tRISE|"
given 'QuI/XT' boggle --dict "$list" --explain
check '--explain draws a path through a Qu tile' \
    answers '1\t1\tQuI/XT|  Qu I|  X  T||QUIT: 1 point|  Qu1  I2|  x    T3||'
given 'XXXXXXXXXX/XXXXXXBOAT' boggle --dict "$list" --explain
check '--explain crops a large board' quietly stdout_has '(from row 2, column 7)'

while IFS=: read -r line column message board <&3; do
    given "RI/SE|$board" boggle --dict "$list"
    check "the board $board is refused at its position" \
        fails 3 ":$line:$column: board 2: expected $message" '1\t1\tRI/SE|'
    check "the error for the board $board shows the forms" stderr_has 'ROWS COLUMNS'
done 3<<EOF
2:5:a row of 3 cells, found 2:ABC/DE
3:1:a row of 3 cells, found 4:ABC|DEFG
2:7:a row, found the end:AB/CD/
2:1:a board, found one row of 4 cells:ABCD||EFGH
2:1:a board, found a line of 15 cells:ABCDEFGHIJKLMNO
2:1:spaces between all the cells of a row:AB CD|EF GH
2:1:spaces between all the cells, all the rows:ABCDEFGH IJKLMNOP
2:4:the letters of a row:AB/C3
3:3:the end of the line:AB|CD/EF
2:3:the number of columns (1 to 64), found "x":1 x
2:2:the number of columns (1 to 64), found the end of the line:1|2
4:1:a row, found the end of the input:2 2|AB|
2:4:the letters of a row:qu/a3
EOF

# A board that is too large gets neither a hint on Qu nor the list of forms.
while IFS=: read -r line column limit board <&3; do
    given "RI/SE|$board" boggle --dict "$list"
    check "the board $board is refused at its position" \
        fails 3 ":$line:$column: board 2: expected $limit" '1\t1\tRI/SE|'
    check "the error for the board $board gives only the limit" grep -q "$limit\$" "$tmp/err"
done 3<<EOF
2:1:up to 64 cells in a row, found more:$(copies 65 A)/A
2:1:up to 64 cells in a row, found more:aqu$(copies 157 a)
3:1:up to 64 cells in a row, found more:1 64|$(copies 65 'Qu ')
2:193:up to 64 rows, found more:$(copies 64 qu/)qu
2:129:up to 64 rows, found more:$(copies 64 A/)A
2:1:the number of rows (1 to 64), found "65":65 2
2:3:the number of columns (1 to 64), found "65":2 65
2:3:the number of columns (1 to 64), found "0":1 0
66:1:up to 64 rows, found more:$(copies 65 'AB|')
EOF

# An error with a next step of its own does not list the forms too.
while IFS=: read -r board message <&3; do
    given "$board" boggle --dict "$list" --qu
    check "the board $board is refused with its own next step" fails 3 "$message"
    check "the error for the board $board does not list the forms" stderr_lacks 'write a board'
done 3<<'EOF'
Th A B/C D E:1:1: board 1: expected one cell, found "Th"; the only tile of two letters is Qu
A ER B C D E F G H I J K L M N O:1:3: board 1: expected one cell, found "ER"
ThABC/DEFG:"Th" is two cells, since the only tile of two letters is Qu
quite/rasn/lodm/ebcp:"qu" is two cells; for the one tile write Qu
1||TNXO|AAEI|IOSR|BFRH|1|RISE|:this looks like input for --format uva11283
AB/C\0:this is not text
T,,A|X,,N:1:3: board 1: expected a cell, found an empty one
T;A;X|N; ;E;I:2:3: board 1: expected a cell, found an empty one
"T","","A"/"X","","N":1:5: board 1: expected a cell, found an empty one
2,2|T,,A|X,,N:2:3: board 1: expected a cell, found an empty one
T,N,X,O,A,A,E,I,,I,O,S,R,B,F,R,H:1:17: board 1: expected a cell, found an empty one
T,A,|,X,N:2:2: board 1: expected 0 empty cells before this row, as before the first, found 1
,T,A/X,N,:1:6: board 1: expected 1 empty cell before this row, as before the first, found 0
R\t\tA|X\t\tT:1:3: board 1: expected a cell, found an empty one
Game,,,|T,N,X,O|A,A,E,I|I,O,S,R|B,F,R,H:2:1: board 1: expected a row with its cells together
Game\t\t\t|T\tN\tX\tO|A\tA\tE\tI:2:1: board 1: expected a row with its cells together
Game|T N X O|A A E I:2:1: board 1: expected a row with its cells together
T,N,X,O|A,A,E,I|Done,,,:3:1: board 1: expected a row with its cells apart
2 2|T,A,||,X,N:4:2: board 1: expected 0 empty cells before this row
EOF

# Every way to fill a sheet of 2 rows by 4 columns, where both rows have a letter. It is a board
# exactly if both rows have their letters in the same columns, with no gap between them.
whole_rows='A,,, ,A,, ,,A, ,,,A A,A,, ,A,A, ,,A,A A,A,A, ,A,A,A A,A,A,A'
rows_with_gaps='A,,A, A,,,A ,A,,A A,A,,A A,,A,A'
rectangles=$(for row in $whole_rows; do printf '%s ' "$row/$row"; done)
for separator in ',' '\t'; do
    for upper in $whole_rows $rows_with_gaps; do
        for lower in $whole_rows $rows_with_gaps; do
            printf '%s\n' "$upper" "$lower" | tr , "$separator" >"$tmp/sheet"
            run boggle --dict "$list" "$tmp/sheet"
            [ "$status" -eq 3 ] || printf '%s ' "$upper/$lower"
        done
    done >"$tmp/read"
    check "of all small sheets with $separator between cells, only the rectangles are boards" \
        test "$(cat "$tmp/read")" = "$rectangles"
done

for board in tnxo/aaei/iosr/bfrh TNXOAAEIIOSRBFRH 'T N X O/A A E I/I O S R/B F R H' \
    'tnxo;aaei;iosr;bfrh'; do
    run boggle --dict "$list" "$board"
    check "$board in place of FILE is sent to standard input" fails 2 'boards go to standard input'
    run sh -c "$(sed "s|.*as in: ||; s|WORDLIST|$list|" "$tmp/err")"
    check "the advice for $board in place of FILE works" answers "$found"
done
run boggle --dict "$list" boards.txt
check 'a missing file whose name is no board is not sent to standard input' \
    grep -q 'cannot read boards.txt: [^;]*$' "$tmp/err"

given 'TNXO|AAEI|IOSR|BFRH||' "$BUILD/solutions/wrapper" typed boggle --dict "$list"
check 'at a terminal, --dict says what ends a board' answers_with_note 'a blank line' "$found"
run boggle --help
check '--help says what ends a board' stdout_has 'a blank line'

given 'quit/abcd|Tnxo/Aae' boggle --dict "$list"
check 'a qu in an earlier board is not blamed for a ragged one' stderr_has 'found 3; write a board'
given 'RI/SE|2 2|1 2|3 4|' boggle --dict "$list"
check 'digits after a board that has scored are not taken for marbles' \
    stderr_has 'found "1"; write a board'
given '2 2|1 2|3 4|' boggle --dict "$list"
check 'a file of nothing but digits is taken for marbles' stderr_has 'looks like input for marbles'
given '' boggle --dict "$list"
check 'an input with no board is refused' fails 3 '<stdin>:1:1: board 1: expected a row'

echo RI/SE >"$tmp/board"
yes abc | head -n 5000001 >"$list"
run boggle --dict "$list" "$tmp/board"
check 'a list of too many words is refused' fails 3 ':5000001:1: expected at most 5000000 words'
{ yes abc | head -n 5000000 && echo '["abc"]'; } >"$list"
run boggle --dict "$list" "$tmp/board"
check 'the words of JSON count towards that limit' fails 3 ':5000001:8: expected at most 5000000'

echo AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABC >"$list"
given 'BCAAAA/XXAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAA' boggle --dict "$list"
check 'a word with too few letters on the board is ruled out at once' \
    quietly stdout_has "$(printf '0\t0\t')"
# One of this board's 32 A's is walled off, which no count of letters shows.
echo AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA >"$list"
given 'AXAAAA/XXAAAA/AAAAAA/AAAAAA/AAAAAA/AAAAAX' boggle --dict "$list"
check 'a board built to explode the search gets gave up' fails 3 '<stdin>:1:1: board 1: gave up'
check 'a search that gave up does not list the forms of a board' grep -q 'on this board$' "$tmp/err"

# Word by word these explode, but their trie is small. Many boards before would have built it.
awk 'function grow(word) {
    if (length(word) > 22) print word
    if (length(word) < 24) { grow(word "B"); grow(word "C") }
} BEGIN { grow("AAAAAAAAAA") }' >"$list"
hard=AAABCBCB/AAACBCBC/AAABCBCB/BCBCBCBC/CBCBCBCB/BCBCBCBA
given "$hard" boggle --dict "$list"
check 'both searches are tried before giving up' answers "0\t0\t$hard|"
finish
