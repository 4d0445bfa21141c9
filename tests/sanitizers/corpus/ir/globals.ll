$c = comdat any
@0 = private constant [2 x ptr] [ptr @g, ptr @a]
@g = weak global i8 1, comdat($c), section "s", !note !0
@a = alias i8, ptr @g
@fa = alias void (), ptr @helper
@i = ifunc void (), ptr @resolve
define internal ptr @resolve() {
  ret ptr @helper
}
define void @helper() comdat($c) prefix i8 1 personality ptr @resolve {
  call void @i()
  call void @fa()
  %p = load ptr, ptr @0
  call void %p(), !callees !1
  ret void
}
!0 = !{ptr @a}
!1 = !{ptr @helper, ptr @resolve}
