; Loading a vector, changing one lane and storing it back is a store of that lane.
define void @single_element_store(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 2
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

; The index is frozen before it is masked, so the address is always inside the vector.
define void @single_element_store_freeze(ptr %p, i32 %x, i32 %i) {
  %k = and i32 %i, 3
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i32 %k
  store <4 x i32> %w, ptr %p, align 16
  ret void
}
