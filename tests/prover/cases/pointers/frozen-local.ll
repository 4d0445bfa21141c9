; expect: refuted
; needs: defined
; A frozen pointer still reaches its local.

define i8 @src(i8 noundef %i) {
  %a = alloca i16
  %q = getelementptr inbounds i8, ptr %a, i8 %i
  %p = freeze ptr %q
  store i8 0, ptr %p
  ret i8 1
}

define i8 @tgt(i8 noundef %i) {
  %a = alloca i16
  %q = getelementptr inbounds i8, ptr %a, i8 %i
  %p = freeze ptr %q
  store i8 0, ptr %p
  ret i8 2
}
