; A vector that is loaded only to read two lanes becomes two scalar loads.
define i32 @load_extract(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  %a = extractelement <4 x i32> %v, i64 2
  %b = extractelement <4 x i32> %v, i64 3
  %r = xor i32 %a, %b
  ret i32 %r
}

; A variable lane index is unsigned, so it is zero-extended before it indexes memory.
define i16 @load_extract_narrow_index(ptr noundef %p, i16 noundef %i) {
  %k = urem i16 %i, 3
  %v = load <3 x i16>, ptr %p, align 2
  %r = extractelement <3 x i16> %v, i16 %k
  ret i16 %r
}
