; expect: proved
; Bytes moved one by one between two vector bitcasts are one byte shuffle.

define <2 x i16> @src(<2 x i16> %v) {
  %b = bitcast <2 x i16> %v to <4 x i8>
  %e0 = extractelement <4 x i8> %b, i64 3
  %e1 = extractelement <4 x i8> %b, i64 0
  %e2 = extractelement <4 x i8> %b, i64 2
  %i0 = insertelement <4 x i8> poison, i8 %e0, i64 0
  %i1 = insertelement <4 x i8> %i0, i8 %e1, i64 1
  %i2 = insertelement <4 x i8> %i1, i8 %e2, i64 2
  %i3 = insertelement <4 x i8> %i2, i8 %e1, i64 3
  %r = bitcast <4 x i8> %i3 to <2 x i16>
  ret <2 x i16> %r
}

define <2 x i16> @tgt(<2 x i16> %v) {
  %b = bitcast <2 x i16> %v to <4 x i8>
  %s = shufflevector <4 x i8> %b, <4 x i8> poison, <4 x i32> <i32 3, i32 0, i32 2, i32 0>
  %r = bitcast <4 x i8> %s to <2 x i16>
  ret <2 x i16> %r
}
