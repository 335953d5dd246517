#compdef archdb archdb-gen archdb-inspect
# Zsh completion for archdb, archdb-gen and archdb-inspect. Each program supplies its own words.

local -a candidates
candidates=(${(f)"$(${~words[1]} --complete -- "${(@)words[1,CURRENT]//[\"\']/}" 2>/dev/null)"})
compadd -a candidates || _files
