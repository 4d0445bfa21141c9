; expect: proved
; If the caller will return, so will each call that it makes.

declare void @f()

define void @src() willreturn {
  call void @f()
  ret void
}

define void @tgt() willreturn {
  call void @f() willreturn
  ret void
}
