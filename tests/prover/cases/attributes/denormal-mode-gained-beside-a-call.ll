; expect: unsupported
declare void @h()

define void @src() "denormal-fp-math"="dynamic" {
  call void @h()
  ret void
}

define void @tgt() "denormal-fp-math"="preserve-sign" {
  call void @h()
  ret void
}
