; expect: refuted
; needs: defined
; A lane-wise rewrite holds at every vscale.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %v) {
  %r = shl <vscale x 2 x i8> %v, splat (i8 2)
  ret <vscale x 2 x i8> %r
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %v) {
  %r = mul nuw <vscale x 2 x i8> %v, splat (i8 4)
  ret <vscale x 2 x i8> %r
}
