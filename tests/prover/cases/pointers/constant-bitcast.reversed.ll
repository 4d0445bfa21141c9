; expect: proved
; A constant expression may be a bitcast.

@g = global i32 0

define <2 x i32> @src() {
  ret <2 x i32> bitcast (i64 ptrtoint (ptr @g to i64) to <2 x i32>)
}

define <2 x i32> @tgt() {
  %a = ptrtoint ptr @g to i64
  %r = bitcast i64 %a to <2 x i32>
  ret <2 x i32> %r
}
