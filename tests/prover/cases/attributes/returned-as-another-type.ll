; expect: not refuted
; The result has the bits of the argument.

declare <2 x i8> @pass(<1 x i16> returned)

define <2 x i8> @src() {
  %v = call <2 x i8> @pass(<1 x i16> zeroinitializer)
  ret <2 x i8> %v
}

define <2 x i8> @tgt() {
  %v = call <2 x i8> @pass(<1 x i16> zeroinitializer)
  ret <2 x i8> zeroinitializer
}
