; expect: refuted
; needs: defined
; With noundef, range is undefined behaviour.

define void @src(i8 noundef %x) {
  ret void
}

define void @tgt(i8 noundef range(i8 0, 10) %x) {
  ret void
}
