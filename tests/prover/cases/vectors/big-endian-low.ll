; expect: refuted
; needs: defined
; Lane 0 is the high half on a big-endian target.

target datalayout = "E"

define i8 @src(<2 x i8> %v) {
  %w = bitcast <2 x i8> %v to i16
  %r = trunc i16 %w to i8
  ret i8 %r
}

define i8 @tgt(<2 x i8> %v) {
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
