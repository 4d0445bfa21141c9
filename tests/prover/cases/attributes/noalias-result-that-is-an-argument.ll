; expect: not refuted
define noalias ptr @src(ptr dereferenceable(1) %p) {
  ret ptr %p
}

define noalias ptr @tgt(ptr dereferenceable(1) %p) {
  ret ptr null
}
