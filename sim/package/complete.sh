# shellcheck shell=bash
# Bash completion for vrsim. The build appends the functions that set `words`.

# _vrsim_offer START [PREFIX [SUFFIX]]: those of `words` that begin with START.
_vrsim_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$words" -P "${2-}" -S "${3-}" -- "$1")
    compopt +o default 2>/dev/null
}

# A key, or after it the last of a list of values.
_vrsim_offer_setting() {
    if [[ $1 == *=* ]]; then
        local values=${1#*=}
        _vrsim_values_of "${1%%=*}"
        _vrsim_offer "${values##*,}" "${values%"${values##*,}"}"
    else
        _vrsim_keys
        _vrsim_offer "$1" '' =
        compopt -o nospace 2>/dev/null
    fi
}

_vrsim() {
    # Bash splits its own list of words at each =, so the line is split here instead.
    local line=${COMP_LINE:0:COMP_POINT} typed words
    read -ra typed <<<"$line"
    [[ $line == *[[:space:]] ]] && typed+=('')
    local verb=${typed[1]} current=${typed[-1]} previous=${typed[-2]}
    if [[ $current == --*=* ]]; then
        previous=${current%%=*} current=${current#*=}
    fi

    COMPREPLY=()
    _vrsim_value_name_of "$verb$previous"
    if ((${#typed[@]} == 2)) || [[ $verb == help ]]; then
        _vrsim_verbs
        words+=' --help --version'
        _vrsim_offer "$current"
    elif [[ $words == KEY=* ]]; then
        _vrsim_offer_setting "$current"
    elif [[ $words == FILE ]]; then
        return
    elif [[ $words ]]; then
        compopt +o default 2>/dev/null
    elif [[ $current == -* ]]; then
        _vrsim_options_of "$verb"
        _vrsim_offer "$current"
    elif [[ $verb == params ]]; then
        _vrsim_keys
        _vrsim_offer "$current"
    fi
    return 0
}

complete -o default -F _vrsim vrsim
