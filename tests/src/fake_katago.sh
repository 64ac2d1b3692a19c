# A stand-in for KataGo's analysis engine, for the Rust and the browser tests. Usage: FOLDER ...
#
# It adds its id to FOLDER/pids and each position's query to FOLDER/queries. Line N of FOLDER/leads
# is its answer to the Nth: Black's lead, "crash", "hang", "flood" or "refuse". Past the end it is 0.
# Its best move is always B2, the top row is Black's, and the bottom row White's.
cd "$1" || exit
echo $$ >>pids
echo 'KataGo stand-in'
while read -r query; do
  id=${query#*\"id\":\"}
  id=${id%%\"*}
  case $query in *query_version*)
    echo "{\"id\":\"$id\"}"
    continue
  esac
  echo "$query" >>queries
  lead=$(sed -n "$(grep -c . queries)p" leads)
  case $lead in
    crash) exit 9 ;;
    hang) exec tail -f /dev/null ;;
    flood) exec cat /dev/zero ;;
    refuse)
      echo "{\"id\":\"$id\",\"error\":\"Illegal move\"}"
      continue ;;
  esac
  size=${query#*\"boardXSize\":}
  size=${size%%,*}
  owners=$(awk -v n="$size" 'BEGIN {
    for (i = 0; i < n * n; i++) printf "%s%d", i ? "," : "", (i < n) - (i >= n * n - n)
  }')
  score="\"scoreLead\":${lead:-0}"
  moves="{\"move\":\"pass\",\"order\":1,$score},{\"move\":\"B2\",\"order\":0,$score}"
  echo "{\"id\":\"$id\",\"warning\":\"An answer follows\"}"
  echo "{\"id\":\"$id\",\"rootInfo\":{$score},\"moveInfos\":[$moves],\"ownership\":[$owners]}"
done
