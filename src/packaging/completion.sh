# shellcheck shell=bash
# Bash completion for zygote and keyedit. The flags come from each program's own help.
_zygote_complete() {
  local words
  case $3 in
    --game) words='voyage obstacles mayari' ;;
    --quality) words='auto low medium high' ;;
    --level) words=$(echo levels | "$1" --headless --exec - 2>/dev/null) ;;
    -v) words='0 1' ;;
    *) [[ $2 == -* ]] && words=$("$1" --help | grep -oE -- '--[a-z]+' | sort -u) ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$2")
}
complete -o default -F _zygote_complete zygote keyedit
