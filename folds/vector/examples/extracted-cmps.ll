; Two lanes compared with constants and combined use one vector compare.
define i1 @extracted_cmps(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <4 x i32> %x, i64 2
  %ca = icmp ult i32 %a, 300
  %cb = icmp ult i32 %b, 55
  %r = xor i1 %ca, %cb
  ret i1 %r
}
