/* An STM32F3 or F4 on the CW308: USART1 on PA9 (transmit) and PA10 (receive). The ChipWhisperer
 * supplies the clock, at which flash needs no more than the zero wait states that it starts with.
 */
#include "board.h"

#include <libopencm3/cm3/nvic.h>
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/usart.h>

#define SUPPLIED_HZ 7372800u

#ifdef STM32F3
#define SERIAL_INTERRUPT NVIC_USART1_EXTI25_IRQ
#else
#define SERIAL_INTERRUPT NVIC_USART1_IRQ
#endif

board_setup board_start(void) {
    rcc_osc_bypass_enable(RCC_HSE); /* a square wave, not a crystal */
    rcc_osc_on(RCC_HSE);
    rcc_wait_for_osc_ready(RCC_HSE);
    rcc_set_sysclk_source(RCC_CFGR_SW_HSE);
    rcc_wait_for_sysclk_status(RCC_HSE);
    rcc_ahb_frequency = rcc_apb1_frequency = rcc_apb2_frequency = SUPPLIED_HZ;

    rcc_periph_clock_enable(RCC_GPIOA);
    rcc_periph_clock_enable(RCC_USART1);
    gpio_set_af(GPIOA, GPIO_AF7, GPIO9 | GPIO10);
    gpio_mode_setup(GPIOA, GPIO_MODE_AF, GPIO_PUPD_PULLUP, GPIO9 | GPIO10);
    return (board_setup){.usart = USART1,
                         .interrupt = SERIAL_INTERRUPT,
                         .clock_hz = SUPPLIED_HZ,
                         .wait_states = FLASH_ACR & FLASH_ACR_LATENCY_MASK};
}
