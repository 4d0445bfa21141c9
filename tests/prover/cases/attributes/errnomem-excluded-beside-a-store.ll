; expect: refuted
declare ptr @__errno_location() memory(none) nounwind willreturn

define void @src() {
  %p = call ptr @__errno_location()
  store i32 1, ptr %p
  ret void
}

define void @tgt() memory(readwrite, errnomem: none) {
  %p = call ptr @__errno_location()
  store i32 1, ptr %p
  ret void
}
