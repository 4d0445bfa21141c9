; expect: proved
; Two lanes compared with constants and combined use one vector compare.

define i1 @src(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <4 x i32> %x, i64 2
  %ca = icmp ult i32 %a, 300
  %cb = icmp ult i32 %b, 55
  %r = xor i1 %ca, %cb
  ret i1 %r
}

define i1 @tgt(<4 x i32> %x) {
  %c = icmp ult <4 x i32> %x, <i32 poison, i32 300, i32 55, i32 poison>
  %s = shufflevector <4 x i1> %c, <4 x i1> poison, <4 x i32> <i32 poison, i32 2, i32 poison, i32 poison>
  %v = xor <4 x i1> %c, %s
  %r = extractelement <4 x i1> %v, i64 1
  ret i1 %r
}
