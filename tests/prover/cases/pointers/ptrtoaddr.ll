; expect: proved
; ptrtoaddr gives the address.

define i64 @src(ptr %p) {
  %a = ptrtoaddr ptr %p to i64
  ret i64 %a
}

define i64 @tgt(ptr %p) {
  %a = ptrtoint ptr %p to i64
  ret i64 %a
}
