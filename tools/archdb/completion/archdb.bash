# Bash completion for archdb, archdb-gen and archdb-inspect. Each program supplies its own words.

_archdb() {
  # Bash splits words at colons, which target IDs hold, so the line is split here at blanks alone.
  local line=${COMP_LINE:0:COMP_POINT} words
  read -ra words <<<"${line//[\"\']/}"
  [[ $line == *[[:space:]] ]] && words+=("")
  mapfile -t COMPREPLY < <("${words[0]/#\~/$HOME}" --complete -- "${words[@]}" 2>/dev/null)
  # Outside quotes, bash replaces only what follows the last colon or equals sign.
  local breaks=${COMP_WORDBREAKS//[^:=]/} current=${words[-1]}
  if [[ -n $breaks && ${line##*[[:space:]]} != [\"\']* ]]; then
    COMPREPLY=("${COMPREPLY[@]#"${current%"${current##*["$breaks"]}"}"}")
  fi
}

complete -o default -F _archdb archdb archdb-gen archdb-inspect
