# Bash completion for Stagescope's programs. Commands, options and their values come from the programs' own help.

# Prints what the English help of "$@" lists: a line for each command or option, without its description.
_stagescope_entries() {
    LANGUAGE=en LC_ALL=C.UTF-8 QT_QPA_PLATFORM=offscreen "$@" --help 2>/dev/null |
        sed -nE '/^  [^ ]/ { s/^  //; s/(  |> ).*//; p }'
}

_stagescope() {
    local cur prev words cword
    _init_completion || return
    local asked=("${words[0]}") choices
    if [[ ${words[0]} == *-cli ]]; then
        if ((cword == 1)); then
            mapfile -t COMPREPLY < <(compgen -W "$(_stagescope_entries "${asked[@]}" | cut -d' ' -f1)" -- "$cur")
            return
        fi
        asked+=("${words[1]}")
    elif [[ ${words[0]} == *-stick ]]; then
        local index
        for ((index = 1; index < cword; ++index)); do
            [[ ${words[index]} == -- ]] && { _command_offset $((index + 1)); return; }
        done
    fi

    local entries
    entries=$(_stagescope_entries "${asked[@]}")
    if [[ $cur == -* ]]; then
        choices=$(grep -oE -- '(^| )--?[[:alpha:]][-_[:alnum:]]*' <<<"$entries")
    elif [[ $prev == -* ]]; then
        # A value such as <U8|FP16|FP32> lists its choices. One dash is as good as two.
        prev=${prev#-}
        choices=$(grep -F -- "-${prev#-} <" <<<"$entries" | grep -oE '[^<]*\|.*' | tr '|>' '  ')
    fi
    if [[ -n $choices ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
    else
        _filedir
    fi
}

complete -F _stagescope stagescope stagescope-cli stagescope-virtual-stick
