; expect: not refuted
; Both results are in one object, so their distance fits.
target datalayout = "p1:16:16"

define i16 @src(ptr addrspace(1) %p, i16 %i, i16 %j) {
  %a = getelementptr inbounds i8, ptr addrspace(1) %p, i16 %i
  %b = getelementptr inbounds i8, ptr addrspace(1) %p, i16 %j
  %x = ptrtoint ptr addrspace(1) %a to i16
  %y = ptrtoint ptr addrspace(1) %b to i16
  %r = sub i16 %x, %y
  ret i16 %r
}

define i16 @tgt(ptr addrspace(1) %p, i16 %i, i16 %j) {
  %r = sub nsw i16 %i, %j
  ret i16 %r
}
